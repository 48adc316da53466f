import type { VNode } from 'preact';
import { useLocation } from 'preact-iso/router';
import { HOME_PATH, roomPath } from '../paths.ts';
import { LinkBox, ReachNote } from '../share/link-box.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { attempt } from '../ui/messages.tsx';
import { TakeHosting } from './actions.tsx';
import type { RoomProps } from './live-room.ts';
import { forgetRoom } from './memory.ts';
import { Roster } from './roster.tsx';

/** What can be done in a room at any time. */
export function RoomMenu({ live, onDone }: RoomProps & { onDone(): void }): VNode {
  const { room } = live;
  const { route } = useLocation();
  const me = live.me.value;
  const racing = me?.seat?.status === 'playing' && live.state.value.round?.stage === 'playing';

  async function goHomeAfter(parting: Promise<void>): Promise<void> {
    await parting;
    forgetRoom(room.code);
    route(HOME_PATH);
  }

  return (
    <>
      <p class="note">To play</p>
      <LinkBox code={room.code} to="play" />
      <p class="note">To watch, with no seat</p>
      <LinkBox code={room.code} to="watch" />
      <ReachNote />
      <Roster live={live} />
      {me ? (
        <div class="row">
          <button type="button" class="button" onClick={() => attempt(room.setWatching(!me.watching).then(onDone))}>
            {me.watching ? 'Play again' : racing ? 'Give up and just watch' : 'Just watch'}
          </button>
          <TakeHosting live={live} />
          <ConfirmButton question="Leave, and lose your score?" onConfirm={() => attempt(goHomeAfter(room.leave()))}>
            Leave room
          </ConfirmButton>
          {live.isHost.value && (
            <ConfirmButton question="Delete it and its results?" onConfirm={() => attempt(goHomeAfter(room.delete()))}>
              Delete room
            </ConfirmButton>
          )}
        </div>
      ) : (
        <a class="button primary" href={roomPath(room.code, 'play')}>
          Join as a player
        </a>
      )}
    </>
  );
}
