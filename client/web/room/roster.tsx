import type { VNode } from 'preact';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { Icon } from '../ui/icon.tsx';
import { attempt } from '../ui/messages.tsx';
import { AddBot } from './add-bot.tsx';
import { NameField } from './name-field.tsx';
import { Player, Presence } from './player.tsx';
import type { RoomProps } from './room-signals.ts';

/** Who is here: you first, then the others in order of joining, with the host's controls over them. */
export function Roster({ live }: RoomProps): VNode {
  const { room } = live;
  const { players, hostId, creatorId, locked } = live.state.value;
  const [me, isHost] = [live.me.value, live.isHost.value];
  const others = players.filter((player) => player !== me && !player.left);
  return (
    <>
      <div class="row spread">
        <h2>
          Players <span class="soft">{others.length + (me ? 1 : 0)}</span>
        </h2>
        {isHost ? (
          <button type="button" class="button quiet" onClick={() => attempt(room.setLocked(!locked))}>
            <Icon name="lock" />
            {locked ? 'Unlock room' : 'Lock room'}
          </button>
        ) : (
          locked && <span class="tag">Locked</span>
        )}
      </div>
      {me && <NameField room={room} me={me} />}
      {others.length === 0 ? (
        <p class="note">
          {me ? 'No one else is here yet. Invite a friend, or race a bot or the clock.' : 'No one is here.'}
        </p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard too
        <ul class="roster" aria-label="Players" tabIndex={0}>
          {others.map((player) => (
            <li key={player.id}>
              <Player player={player} />
              {player.id === hostId && <span class="tag">Host</span>}
              <Presence player={player} />
              {isHost && player.id !== creatorId && (
                <ConfirmButton look="quiet" question="Remove?" onConfirm={() => attempt(room.remove(player.id))}>
                  <Icon name="close" />
                  <span class="unseen">Remove {player.name}</span>
                </ConfirmButton>
              )}
            </li>
          ))}
        </ul>
      )}
      {isHost && <AddBot room={room} />}
    </>
  );
}
