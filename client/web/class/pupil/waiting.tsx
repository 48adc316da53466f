// What a pupil sees between one thing and the next.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { count } from '../../../../shared/format.ts';
import { makePuzzle } from '../../../../shared/puzzle/puzzle.ts';
import { FreePlay } from '../../board/free-play.tsx';
import type { RoomProps } from '../../room/room-signals.ts';
import { describeOwnPart } from '../../room/wording.ts';
import { Button } from '../../ui/button.tsx';
import { announce } from '../../ui/messages.tsx';
import { Leaders } from '../leaders.tsx';
import { LookBack } from '../look-back.tsx';

const WARM_UP = makePuzzle({ disks: 3 });

export function Welcome(): VNode {
  return (
    <>
      <header>
        <h1>You are in!</h1>
        <p class="soft">While you wait: move the tower to the goal, never a larger disk on a smaller.</p>
      </header>
      <FreePlay puzzle={WARM_UP} />
    </>
  );
}

/** One's own result, with no rank, since someone's would be last. */
export function Outcome({ live }: RoomProps): VNode | null {
  const state = live.state.value;
  const me = live.me.value;
  const words = me ? describeOwnPart(me) : '';
  useEffect(() => announce(words), [words]);
  if (!me || !state.round) return null;
  const { par, stage } = state.round;
  const finished = me.seat?.status === 'finished';
  return (
    <LookBack live={live}>
      <div class="outcome-card stack">
        <header>
          <h1>
            {finished
              ? me.seat.moves === par
                ? 'Perfect!'
                : 'Solved!'
              : stage === 'results'
                ? 'The race is over'
                : 'Watching'}
          </h1>
          <p>{words}</p>
          <p class="note">Best possible: {count(par, 'move')}</p>
        </header>
        {me.watching && <Button onPress={() => live.room.setWatching(false)}>Take part again</Button>}
        {state.activity === 'race' && (
          <section class="card stack">
            <h2>Leaders</h2>
            <Leaders state={state} />
          </section>
        )}
      </div>
    </LookBack>
  );
}
