// The teacher's key to a class: saving it, replacing it, and taking it out of this browser.

import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { createToken, type Room } from '../../../sdk/index.ts';
import { insist } from '../../room/insist.ts';
import { keepNextToken, keepToken, nextToken, teacherToken } from '../../room/memory.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { isLinkSaved, noteLinkSaved } from '../../room/whose-seat.ts';
import { LinkBox } from '../../share/link-box.tsx';
import { privateLink } from '../../share/private-link.tsx';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { attempt, toast } from '../../ui/messages.tsx';
import { useTask } from '../../ui/use-task.ts';

const savings = signal(0);

export function setLinkSaved(code: string, isSaved: boolean): void {
  noteLinkSaved(code, isSaved);
  savings.value++;
}

/** A component that calls this renders again when the answer changes. */
export function needsSaving(code: string): boolean {
  savings.value;
  return !isLinkSaved(code);
}

/** The new token is stored before it is sent, so the class is not lost if this page never hears the answer. */
async function replaceToken(room: Room): Promise<void> {
  const token = nextToken(room.code) ?? createToken();
  keepNextToken(room.code, token);
  setLinkSaved(room.code, false);
  // One that timed out may have got through, and only an answer settles which link works.
  await insist(() => room.replaceToken(token));
  // Another tab may have signed out meanwhile.
  if (teacherToken(room.code)) keepToken(room.code, token, true);
  keepNextToken(room.code, undefined);
}

export function RecoveryLink({ live, inSight }: RoomProps & { readonly inSight?: boolean }): VNode {
  const { room } = live;
  const { isBusy, signal: closed, run } = useTask();
  const [replaced, setReplaced] = useState(false);
  const linkWith = (token: string | undefined): string | undefined => privateLink(room.code, token, 'desk');
  const next = nextToken(room.code);

  async function replace(): Promise<void> {
    await replaceToken(room);
    setReplaced(true);
    if (closed.aborted) toast(t`The recovery link has been replaced. Save the new one, from the menu.`);
  }

  return (
    <>
      <LinkBox
        key={replaced}
        url={linkWith(room.token)}
        label={t`Recovery link`}
        action={inSight || replaced ? t`Copy` : t`Copy the recovery link`}
        compact={!inSight && !replaced}
      />
      <p class={next || replaced ? 'reach-note' : 'unseen'} role="status">
        {next
          ? t`The server has not answered yet, so either link may be the one that works. Save both, or wait.`
          : replaced && t`This is the new link. Save it now: the old one no longer works.`}
      </p>
      {next && <LinkBox url={linkWith(next)} label={t`New link`} action={t`Copy`} />}
      {!isBusy && (
        <ConfirmButton question={t`End the old link everywhere?`} onConfirm={() => attempt(run(replace))}>
          {t`Replace the recovery link`}
        </ConfirmButton>
      )}
    </>
  );
}

export function SignOut({ live, onSignOut, onCancel }: RoomProps & { onSignOut(): void; onCancel(): void }): VNode {
  return (
    <>
      <h3>{t`Sign out of this browser`}</h3>
      <p>{t`Save the recovery link first. It is the only way back to this class.`}</p>
      <p class="note">
        {t`If you ever opened the link in this browser, its history still has it. On a shared computer, replace the link.`}
      </p>
      <RecoveryLink live={live} inSight />
      <div class="row">
        <Button look="primary" onPress={onSignOut}>
          {t`I have saved it: sign out`}
        </Button>
        <Button onPress={onCancel}>{t`Stay signed in`}</Button>
      </div>
    </>
  );
}
