import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../../../shared/languages.ts';
import type { RoomState } from '../../../sdk/index.ts';
import { TitleField } from '../../class/title-field.tsx';
import { HOME_PATH, roomPath } from '../../paths.ts';
import { TakeHosting } from '../../room/actions.tsx';
import { DownloadResults } from '../../room/download-results.tsx';
import { forgetRoom, signOut } from '../../room/memory.ts';
import { whyShut } from '../../room/offers.ts';
import { isUnderWay, type RoomProps } from '../../room/room-signals.ts';
import { Roster } from '../../room/roster.tsx';
import { LinkBox, ReachNote } from '../../share/link-box.tsx';
import { roomLink } from '../../share/links.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { Select } from '../../ui/fields.tsx';
import { attempt, toast } from '../../ui/messages.tsx';
import { ShortcutSwitch } from '../../ui/shortcut-switch.tsx';
import { OwnLink } from './own-link.tsx';
import { HandOver } from './pupil/hand-over.tsx';
import { RealName } from './pupil/real-name.tsx';
import { RecoveryLink, SignOut } from './recovery.tsx';

type MenuProps = RoomProps & { onDone(): void };

/** What can be done in a room at any time. */
export function RoomMenu({ live, onDone }: MenuProps): VNode {
  const { room } = live;
  const { route } = useLocation();
  const [showing, setShowing] = useState<'sign-out' | 'own-link'>();
  const state = live.state.value;
  const [me, isHost] = [live.me.value, live.isHost.value];
  const deleted = state.class ? t`The class has been deleted.` : t`The room has been deleted.`;
  const shut = whyShut(state);

  function goHome(news?: string): void {
    if (news) toast(news);
    // Back must not lead into the room again, as someone new.
    route(HOME_PATH, true);
  }

  async function goHomeAfter(parting: Promise<void>, news?: string): Promise<void> {
    await parting;
    forgetRoom(room.code);
    goHome(news);
  }

  function leaveDesk(): void {
    signOut(room.code);
    goHome(t`You have signed out of the class.`);
  }

  const back = (): void => setShowing(undefined);
  if (showing === 'sign-out') return <SignOut live={live} onSignOut={leaveDesk} onCancel={back} />;
  if (showing === 'own-link') return <OwnLink live={live} onBack={back} />;
  return (
    <>
      <p class="note">{describeInvitation(state)}</p>
      <LinkBox url={roomLink(state, 'play')} label={t`Invitation link`} action={t`Invite`} />
      <p class="note">{state.class ? t`For a projector` : t`To watch, with no seat`}</p>
      <LinkBox url={roomLink(state, 'watch')} label={t`Watch link`} action={t`Share`} />
      <ReachNote />
      {state.class && isHost && (
        <>
          <p class="note">{t`To open this desk on another device. Keep it to yourself: it shows real names.`}</p>
          <RecoveryLink live={live} />
          <TitleField live={live} />
          <ClassLanguage live={live} />
          <p class="note">{t`Pupils and the projector follow it. If it is not set, each follows its own browser.`}</p>
        </>
      )}
      {state.class?.asksRealNames && me && <RealName live={live} onDone={onDone} />}
      {!state.class && <Roster live={live} />}
      <div class="row">
        {room.playerId !== undefined && <Button onPress={() => setShowing('own-link')}>{t`Use another device`}</Button>}{' '}
        {me && state.class && !shut && <HandOver live={live} />}{' '}
        {me && (
          <>
            <SitOut live={live} onDone={onDone} />
            <TakeHosting live={live} />
            <ConfirmButton
              question={t`Leave, and lose your seat?`}
              onConfirm={() => attempt(goHomeAfter(room.leave()))}
            >
              {state.class ? t`Leave the class` : t`Leave room`}
            </ConfirmButton>
          </>
        )}
        {isHost && <DownloadResults room={room} />}
        {isHost && state.class && <Button onPress={() => setShowing('sign-out')}>{t`Sign out of this browser`}</Button>}
        {mayDelete(state, room.playerId) && (
          <ConfirmButton
            question={t`Delete it and all its data?`}
            onConfirm={() => attempt(goHomeAfter(room.delete(), deleted))}
          >
            {state.class ? t`Delete the class` : t`Delete room`}
          </ConfirmButton>
        )}
        {room.token === undefined && !shut && (
          <a class="button primary" href={roomPath(room.code, 'play')}>
            {state.class ? t`Join as a pupil` : t`Join as a player`}
          </a>
        )}
      </div>
      <ShortcutSwitch />
    </>
  );
}

function describeInvitation(state: RoomState): string {
  switch (whyShut(state)) {
    case 'locked':
      return state.class
        ? t`The class is locked, so this link lets in no one new`
        : t`The room is locked, so this link lets in no one new`;
    case 'full':
      return state.class
        ? t`The class is full, so this link lets in no one new`
        : t`The room is full, so this link lets in no one new`;
    default:
      return t`To play`;
  }
}

function ClassLanguage({ live }: RoomProps): VNode {
  const named = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));
  return (
    <Select<Language | null>
      label={t`Language of the class`}
      value={live.state.value.class?.language ?? null}
      options={[{ value: null, label: t`Not set` }, ...named]}
      onChange={(language) => attempt(live.room.class.setLanguage(language))}
    />
  );
}

function SitOut({ live, onDone }: MenuProps): VNode | null {
  const { kind, selfPaced } = live.state.value;
  const me = live.me.value;
  // Where no one waits for anyone, there is nothing to sit out.
  if (selfPaced) return null;
  const setWatching = (watching: boolean): Promise<void> => live.room.setWatching(watching).then(onDone);
  if (me?.watching) {
    return <Button onPress={() => setWatching(false)}>{kind === 'class' ? t`Take part again` : t`Play again`}</Button>;
  }
  if (!isUnderWay(live.room) || me?.seat?.status !== 'playing')
    return <Button onPress={() => setWatching(true)}>{t`Just watch`}</Button>;
  return (
    <ConfirmButton question={t`Really give up?`} onConfirm={() => attempt(setWatching(true))}>
      {t`Give up and just watch`}
    </ConfirmButton>
  );
}

/** A stand-in host may only once the creator has left for good. */
function mayDelete({ kind, creatorId, hostId, players }: RoomState, myId: string | undefined): boolean {
  if (myId === creatorId) return true;
  return kind !== 'class' && myId === hostId && !players.some(({ id, left }) => id === creatorId && !left);
}
