import type { VNode } from 'preact';
import { useLocation } from 'preact-iso/router';
import { RealName } from '../class/pupil/real-name.tsx';
import { HOME_PATH, recoveryPart, roomPath } from '../paths.ts';
import { LinkBox, ReachNote } from '../share/link-box.tsx';
import { roomLink } from '../share/links.ts';
import { Button } from '../ui/button.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { attempt } from '../ui/messages.tsx';
import { ShortcutSwitch } from '../ui/shortcut-switch.tsx';
import { TakeHosting } from './actions.tsx';
import { DownloadResults } from './download-results.tsx';
import { forgetRoom } from './memory.ts';
import type { RoomProps } from './room-signals.ts';
import { Roster } from './roster.tsx';

/** What can be done in a room at any time. */
export function RoomMenu({ live, onDone }: RoomProps & { onDone(): void }): VNode {
  const { room } = live;
  const { route } = useLocation();
  const state = live.state.value;
  const [me, isHost] = [live.me.value, live.isHost.value];
  const racing = me?.seat?.status === 'playing' && state.round?.stage === 'playing';
  const invitation = roomLink(room.code, 'play');

  async function goHomeAfter(parting: Promise<void>): Promise<void> {
    await parting;
    forgetRoom(room.code);
    // Back must not lead into the room again, as someone new.
    route(HOME_PATH, true);
  }

  return (
    <>
      <p class="note">To play</p>
      <LinkBox url={invitation} label="Invitation link" action="Invite" />
      <p class="note">{state.class ? 'For a projector' : 'To watch, with no seat'}</p>
      <LinkBox url={roomLink(room.code, 'watch')} label="Watch link" action="Share" />
      <ReachNote />
      {state.class && isHost && room.token && (
        <>
          <p class="note">To open this desk on another device. Keep it to yourself: it shows real names.</p>
          <LinkBox
            url={invitation && invitation + recoveryPart(room.token)}
            label="Recovery link"
            action="Copy the recovery link"
            compact
          />
        </>
      )}
      {state.class?.asksRealNames && me && <RealName live={live} onDone={onDone} />}
      {!state.class && <Roster live={live} />}
      <div class="row">
        {me && (
          <>
            <Button onPress={() => room.setWatching(!me.watching).then(onDone)}>
              {me.watching ? 'Play again' : racing ? 'Give up and just watch' : 'Just watch'}
            </Button>
            <TakeHosting live={live} />
            <ConfirmButton question="Leave, and lose your seat?" onConfirm={() => attempt(goHomeAfter(room.leave()))}>
              Leave room
            </ConfirmButton>
          </>
        )}
        {isHost && (
          <>
            <DownloadResults room={room} />
            {state.class && (
              <ConfirmButton
                question="Have you saved the recovery link?"
                onConfirm={() => attempt(goHomeAfter(Promise.resolve(room.close())))}
              >
                Sign out of this browser
              </ConfirmButton>
            )}
            <ConfirmButton question="Delete it and all its data?" onConfirm={() => attempt(goHomeAfter(room.delete()))}>
              {state.class ? 'Delete the class' : 'Delete room'}
            </ConfirmButton>
          </>
        )}
        {room.token === undefined && (
          <a class="button primary" href={roomPath(room.code, 'play')}>
            Join as a player
          </a>
        )}
      </div>
      <ShortcutSwitch />
    </>
  );
}
