import type { VNode } from 'preact';
import { count } from '../../../../shared/format.ts';
import { formatRod } from '../../../../shared/puzzle/notation.ts';
import { RULE_SENTENCES } from '../../../../shared/puzzle/rules.ts';
import type { RoundState } from '../../../sdk/index.ts';
import { Board } from '../../board/board.tsx';
import { Countdown, RoundClock } from '../../race/timing.tsx';
import { Player } from '../../room/player.tsx';
import type { RoomProps } from '../../room/room-signals.ts';
import { describeSeat, describeSize, WIN_BY } from '../../room/wording.ts';
import { Leaders } from '../leaders.tsx';

export function RoundOnWall({ live, round }: RoomProps & { readonly round: RoundState }): VNode {
  const state = live.state.value;
  const { shownId, finished = 0, seated = 0 } = state.class ?? {};
  const shown = state.players.find(({ id }) => id === shownId);
  const exploring = state.activity === 'explore';
  const over = round.stage === 'results';
  const task = `Move the tower to ${formatRod(round.puzzle.goal)}`;
  const rule =
    round.puzzle.rule === 'classic'
      ? 'One disk at a time, never a larger on a smaller.'
      : RULE_SENTENCES[round.puzzle.rule];
  const hasBoard = shown || exploring || (round.winBy === 'time' && !over);
  return (
    <div class="exhibit">
      {hasBoard && (
        <section class="main">
          <h1>{shown ? <Player player={shown} /> : task}</h1>
          <p class="soft">{shown ? describeSeat(shown.seat) : rule}</p>
          <div class="arena">
            <Board key={shownId} puzzle={round.puzzle} position={shown?.seat?.position ?? round.puzzle.start} />
            {!exploring && <Countdown room={live.room} round={round} />}
          </div>
        </section>
      )}
      <aside class="card stack">
        {!hasBoard && <h1>{over ? 'The leaders' : WIN_BY[round.winBy]}</h1>}
        {!hasBoard && !over && (
          <p class="soft">
            {task}, with {describeSize(round.puzzle)}.
          </p>
        )}
        {!hasBoard && round.stage === 'countdown' && (
          <div class="arena">
            <Countdown room={live.room} round={round} />
          </div>
        )}
        {exploring ? (
          <p class="headcount">
            <b>{finished}</b> of {seated} have solved it
          </p>
        ) : (
          <>
            <div class="row stats">
              {!over && <RoundClock room={live.room} round={round} />}
              <p class="stat">
                <b>{`${finished}/${seated}`}</b> finished
              </p>
            </div>
            <Leaders state={state} />
            <p class="note">Best possible: {count(round.par, 'move')}</p>
          </>
        )}
      </aside>
    </div>
  );
}
