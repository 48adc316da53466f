// Reading a solver run. The web app's build loads this late, through client/web/room/late-runs.ts.
import type { Position } from '../../shared/puzzle/puzzle.ts';
import type { Timeline } from '../../shared/solver/solver.ts';
import {
  lessonStepAt,
  lessonTrace,
  type RivalMoment,
  rivalsAt,
  runMoveAt,
  runTimeline,
} from '../../shared/view/run-clock.ts';
import type { RunState } from '../../shared/view/state.ts';

export interface RunMoment {
  readonly move: bigint;
  readonly position: Position;
  /** In a lesson. */
  readonly step?: bigint;
  /** In a solver race. */
  readonly against?: readonly RivalMoment[];
}

const timelines = new WeakMap<RunState, Timeline>();

export function momentOf(run: RunState, now: number): RunMoment {
  const timeline = timelines.get(run) ?? runTimeline(run);
  timelines.set(run, timeline);
  const [move, step] = [runMoveAt(run, now), lessonStepAt(run, now)];
  const against = rivalsAt(run, move);
  return {
    move,
    position: timeline.positionAt(move),
    ...(step !== undefined && { step }),
    ...(against && { against }),
  };
}

export function hasEnded({ playing, lesson, puzzle, method, anchorMove, length }: RunState): boolean {
  return (
    !playing && (lesson ? BigInt(lesson.anchorStep) === lessonTrace({ puzzle, method }).length : anchorMove === length)
  );
}
