// What a pupil sees between one thing and the next.
import type { VNode } from 'preact';
import { count } from '../../../../shared/format.ts';
import { makePuzzle } from '../../../../shared/puzzle/puzzle.ts';
import type { RoundState, SeatState } from '../../../sdk/index.ts';
import { FreePlay } from '../../board/free-play.tsx';
import type { RoomProps } from '../../room/room-signals.ts';
import { describeOwnPart } from '../../room/wording.ts';
import { Button } from '../../ui/button.tsx';
import { sentences, useAnnouncement } from '../../ui/use-announcement.ts';
import { Leaders } from '../leaders.tsx';
import { LookBack } from '../look-back.tsx';

const WARM_UP = makePuzzle({ disks: 3 });

export function Welcome({ live }: RoomProps): VNode {
  useAnnouncement(`You are in, as ${live.me.value?.name}. Wait for the teacher.`);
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

function headingFor(seat: SeatState | undefined, round: RoundState | undefined): string {
  if (seat?.status === 'finished') return seat.moves === round?.par ? 'Perfect!' : 'Solved!';
  return round?.stage === 'results' ? 'The race is over' : 'Watching';
}

/** One's own result, with no rank, since someone's would be last. */
export function Outcome({ live }: RoomProps): VNode | null {
  const state = live.state.value;
  const me = live.me.value;
  const words = me ? describeOwnPart(me) : '';
  const heading = headingFor(me?.seat, state.round);
  useAnnouncement(sentences(heading, words));
  if (!me || !state.round) return null;
  return (
    <LookBack live={live}>
      <div class="outcome-card stack">
        <header>
          <h1>{heading} </h1>
          <p>{words}</p>
          <p class="note">Best possible: {count(state.round.par, 'move')}</p>
        </header>
        {me.watching ? (
          <Button look="primary" onPress={() => live.room.setWatching(false)}>
            Take part again
          </Button>
        ) : (
          state.activity === 'explore' &&
          me.seat && (
            <Button look="primary" onPress={live.room.class.restart}>
              Start again
            </Button>
          )
        )}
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
