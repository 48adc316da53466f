import './save-reminder.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { formatCode } from '../../../../../shared/links/code.ts';
import type { RoomProps } from '../../../room/room-signals.ts';
import { LinkBox } from '../../../share/link-box.tsx';
import { privateLink } from '../../../share/private-link.tsx';
import { Button } from '../../../ui/button.tsx';
import { DialogButton } from '../../../ui/dialog.tsx';
import { download } from '../../../ui/download.ts';
import { needsSaving, setLinkSaved } from '../recovery.tsx';

/** It stays until the link is saved, and holds nothing up: a class may be waiting. */
export function SaveReminder({ live: { room } }: RoomProps): VNode | null {
  if (!needsSaving(room.code)) return null;
  const url = privateLink(room.code, room.token, 'desk');
  const code = formatCode(room.code);

  function saveAsFile(): void {
    const about = t`This link opens the teacher’s desk of the Hanoi Live class ${code}. Keep it to yourself.`;
    const name = t({ message: 'hanoi-class', comment: 'The name of a file' });
    download(`${name}-${room.code}.txt`, new Blob([`${about}\n\n${url}\n`], { type: 'text/plain;charset=utf-8' }));
  }

  return (
    <div class="save-reminder">
      <p>{t`Only this browser has the key to this class.`}</p>
      <DialogButton label={t`Save the recovery link`} heading={t`Save the recovery link`}>
        {() => (
          <>
            <p>{t`A browser can forget a class: Safari does after seven days without a visit. This link is then the only way back to your desk and its results.`}</p>
            <p class="reach-note">{t`Keep it to yourself, and off the projector: whoever opens it has your desk, and sees real names.`}</p>
            <LinkBox url={url} label={t`Recovery link`} action={t`Copy`} compact />
            {url && <Button onPress={saveAsFile}>{t`Download it as a file`}</Button>}
            <Button look="primary" onPress={() => setLinkSaved(room.code, true)}>{t`I have saved it`}</Button>
          </>
        )}
      </DialogButton>
    </div>
  );
}
