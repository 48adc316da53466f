import './watch.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatNumber } from '../../../shared/format.ts';
import { standings } from '../../../shared/room/standings.ts';
import type { PlayerState } from '../../sdk/index.ts';
import { Board, MOVE_MS } from '../board/board.tsx';
import { Countdown, RoundClock } from '../race/timing.tsx';
import { EndRound, TakeHosting } from '../room/actions.tsx';
import type { RoomProps } from '../room/live-room.ts';
import { Player } from '../room/player.tsx';
import { describeOwnPart, describeSeat } from '../room/wording.ts';
import { announce } from '../ui/messages.tsx';
import { useLeader } from './follow.ts';
import { Thumbnail } from './racer.tsx';

/** In a larger crowd, flying disks in thumbnails are only noise and work. */
const MOST_ANIMATED = 12;

export function Watch({ live }: RoomProps): VNode | null {
  const state = live.state.value;
  const [pinnedId, setPinnedId] = useState<string>();
  const ranked = standings(state);
  const leader = useLeader(ranked);
  const pinned = ranked.find(({ id }) => id === pinnedId);
  const { round } = state;
  const shown = pinned ?? leader;
  if (!round || !shown) return null;

  const racers = state.players.filter(({ seat }) => seat);
  const fewestLeft = ranked.find(({ seat }) => seat?.status === 'playing')?.seat?.movesLeft ?? 0;
  const finished = ranked.filter(({ seat }) => seat?.status === 'finished').length;
  return (
    <div class="watch fitted">
      <section class="featured" aria-label="Featured racer">
        <header>
          <h1>
            <Player player={shown} />
          </h1>
          <p class="figures">
            <b>{describeSeat(shown.seat)}</b> <span class="soft">· {formatNumber(shown.seat?.moves ?? 0)} made</span>{' '}
            {!shown.connected && <span class="tag warn">Offline</span>} {pinned && <span class="tag">Pinned</span>}
          </p>
        </header>
        <div class="arena">
          <Board key={shown.id} puzzle={round.puzzle} position={shown.seat?.position ?? round.puzzle.start} />
          <Countdown room={live.room} round={round} />
        </div>
      </section>
      <div class="stats">
        <RoundClock room={live.room} round={round} />
        <p class="stat">
          <b>
            {finished}/{racers.length}
          </b>{' '}
          finished
        </p>
        <p class="stat">
          <b>{formatNumber(round.par)}</b> best possible
        </p>
      </div>
      <ul class={racers.length > 3 ? 'racers crowd' : 'racers'} aria-label="Racers. Press one to pin it.">
        {racers.map((player) => (
          <li key={player.id}>
            <Thumbnail
              player={player}
              puzzle={round.puzzle}
              gap={player.seat?.status === 'playing' ? (player.seat.movesLeft ?? 0) - fewestLeft : 0}
              shown={player === shown}
              pinned={player === pinned}
              moveMs={racers.length > MOST_ANIMATED ? 0 : MOVE_MS}
              onPin={() => setPinnedId(player === pinned ? undefined : player.id)}
            />
          </li>
        ))}
      </ul>
      {live.me.value && (
        <div class="own row">
          <OwnPart me={live.me.value} />
          <EndRound live={live} />
          <TakeHosting live={live} />
        </div>
      )}
    </div>
  );
}

function OwnPart({ me }: { readonly me: PlayerState }): VNode {
  const words = describeOwnPart(me);
  useEffect(() => announce(words), [words]);
  return <p class={me.seat?.status === 'finished' ? 'finished' : 'soft'}>{words}</p>;
}
