import type { ComponentChildren, Ref, VNode } from 'preact';
import { count } from '../../../../shared/format.ts';
import { runMoveAt } from '../../../../shared/room/run/timeline.ts';
import { isRight } from '../../../../shared/room/run/vote.ts';
import { maxRaceDisks } from '../../../../shared/solver/par.ts';
import type { Room, RoomState, RoundState, RunState } from '../../../sdk/index.ts';
import { DEFAULT_SUBJECT } from '../../learn/subject.ts';
import { RoundClock } from '../../race/timing.tsx';
import { EndRound } from '../../room/actions.tsx';
import { canStart } from '../../room/offers.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { describeSize, WIN_BY } from '../../room/wording.ts';
import { Button } from '../../ui/button.tsx';
import { sentences, useAnnouncement } from '../../ui/use-announcement.ts';
import { useSampled } from '../../ui/use-sampled.ts';
import { carryOn } from '../teacher-keys.ts';
import { countPresent, describeMove } from '../vote.tsx';
import { explore, race, teach } from './activities.tsx';

interface Step {
  readonly heading: string;
  readonly detail: string;
  readonly actions: ComponentChildren;
}

type NextStepProps = RoomProps & { readonly headingRef: Ref<HTMLHeadingElement>; onReport(): void };

/** Where the class is, and the one press that takes a lesson on from there. */
export function NextStep(props: NextStepProps): VNode {
  const { room } = props.live;
  const state = props.live.state.value;
  const { run, round, activity, paused } = state;
  // After a reveal, the next question is about the move after the one just answered.
  const hasNextMove = useSampled(
    () => run !== undefined && runMoveAt(run, room.roomNow()) + (run.vote ? 1n : 0n) < BigInt(run.length),
    run?.playing === true,
  );
  const { heading, detail, actions } = run
    ? duringRun(room, state, run, hasNextMove)
    : !round
      ? beforehand(room)
      : activity === 'explore'
        ? whileExploring(room, state, round)
        : duringRace(props, state, round);
  const title = paused ? `Paused · ${heading}` : heading;
  // Not the counts, which change with every pupil.
  useAnnouncement(run?.vote?.answer ? sentences(title, detail) : sentences(title));
  return (
    <section class={paused ? 'next-step card paused' : 'next-step card'} aria-label="What to do next">
      <div>
        <h1 ref={props.headingRef}>{title}</h1>
        <p class="note">{detail}</p>
      </div>
      {/* New buttons for each step, or the one with the focus would come to mean something else. */}
      <div key={`${heading} ${run?.vote?.answer}`} class="row">
        {actions}
      </div>
    </section>
  );
}

function beforehand(room: Room): Step {
  return {
    heading: 'Let the class join',
    detail: 'Put the projector window on the wall. Latecomers can join at any time.',
    actions: (
      <Button look="primary" onPress={() => explore(room, { disks: 3, rods: 3, rule: 'classic', scramble: false })}>
        Let them try 3 disks
      </Button>
    ),
  };
}

function whileExploring(room: Room, state: RoomState, { puzzle, par }: RoundState): Step {
  const disks = puzzle.disks + 1;
  return {
    heading: `Exploring ${describeSize(puzzle)}`,
    detail: `${state.class?.finished} of ${state.class?.seated} have solved it. Best possible: ${count(par, 'move')}.`,
    actions: (
      <>
        {disks <= maxRaceDisks(state.settings) && (
          <Button onPress={() => explore(room, { disks })}>One more disk</Button>
        )}
        <Button look="primary" onPress={() => teach(room, DEFAULT_SUBJECT)}>
          Start the lesson
        </Button>
      </>
    ),
  };
}

function duringRun(room: Room, state: RoomState, run: RunState, hasNextMove: boolean): Step {
  const { lesson, method, vote, puzzle, anchorPosition } = run;
  const ask = (label: string, look = ''): ComponentChildren =>
    hasNextMove && (
      <Button look={look} shortcut="V" onPress={room.class.openVote}>
        {label}
      </Button>
    );
  if (!vote) {
    return {
      heading: `${lesson ? 'Lesson' : method === 'given' ? 'A program' : 'Solver'}: ${describeSize(puzzle)}`,
      detail: 'Step with the arrow keys or a clicker. Every device follows.',
      actions: (
        <>
          {canStart(state) && (
            <Button
              look={hasNextMove ? '' : 'primary'}
              onPress={() =>
                race(room, { disks: 4, rods: 3, rule: 'classic', scramble: false, winBy: 'moves', timeLimitMs: null })
              }
            >
              Race 4 disks
            </Button>
          )}
          {lesson && ask('Ask for the next move', 'primary')}
        </>
      ),
    };
  }
  if (!vote.answer) {
    return {
      heading: `Vote ${vote.number}`,
      detail: `${vote.answered} of ${Math.max(countPresent(state), vote.answered)} answers are in. They are hidden, and count only once you reveal them.`,
      actions: (
        <>
          <Button onPress={room.class.closeVote}>Cancel</Button>
          <Button look="primary" shortcut="R" onPress={room.class.revealVote}>
            Reveal
          </Button>
        </>
      ),
    };
  }
  const { answer, split = [], answered } = vote;
  const right = split.find(({ move }) => isRight(move, answer))?.count ?? 0;
  return {
    heading: `Vote ${vote.number}`,
    detail: `${describeMove(anchorPosition, answer)}. ${right} of ${answered} had it right.`,
    actions: (
      <>
        {ask('Ask for the one after')}
        <Button look="primary" onPress={() => carryOn(room)}>
          Carry on
        </Button>
      </>
    ),
  };
}

function duringRace({ live, onReport }: NextStepProps, state: RoomState, round: RoundState): Step {
  const over = round.stage === 'results';
  return {
    heading: `${over ? 'Results' : 'Racing'}: ${describeSize(round.puzzle)}`,
    detail: `${WIN_BY[round.winBy]}. ${state.class?.finished} of ${state.class?.seated} finished. Best possible: ${count(round.par, 'move')}.`,
    actions: over ? (
      <>
        {canStart(state) && <Button onPress={() => live.room.start()}>Race again</Button>}
        <Button look="primary" onPress={onReport}>
          See the report
        </Button>
      </>
    ) : (
      <>
        <RoundClock room={live.room} round={round} />
        <EndRound live={live} />
      </>
    ),
  };
}
