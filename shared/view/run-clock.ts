// Reading a run's clock, alike on the server and in every client.
import { parseMove } from '../puzzle/notation.ts';
import type { Timeline } from '../solver/solver.ts';
import { formulaTimeline, scriptedTimeline } from '../solver/timeline.ts';
import { stepsPlayed, type Trace, traceOf } from '../solver/trace.ts';
import type { RunState } from './state.ts';

export function lessonTrace({ puzzle, method }: Pick<RunState, 'puzzle' | 'method'>): Trace {
  if (method === 'given') throw new RangeError('Moves that were given have no code to show.');
  return traceOf(puzzle, method);
}

export function runTimeline({ puzzle, method, script }: Pick<RunState, 'puzzle' | 'method' | 'script'>): Timeline {
  const formula = script === undefined && method !== 'given' ? formulaTimeline(puzzle, method) : undefined;
  return formula ?? scriptedTimeline(puzzle, script ? script.split(' ').map(parseMove) : []);
}

/** `now` is on the room's clock. */
export function runMoveAt(run: RunState, now: number): bigint {
  const step = lessonStepAt(run, now);
  if (step !== undefined) return lessonTrace(run).movesAt(step);
  const played = BigInt(Math.floor((playedMs(run, now) * run.speed) / 1000));
  return least(BigInt(run.anchorMove) + played, BigInt(run.length));
}

/** A lesson's clock counts calls and returns as well as moves. Undefined for any other run. */
export function lessonStepAt(run: RunState, now: number): bigint | undefined {
  if (!run.lesson) return undefined;
  const trace = lessonTrace(run);
  return least(BigInt(run.lesson.anchorStep) + stepsPlayed(trace, run.speed, playedMs(run, now)), trace.length);
}

function playedMs({ playing, anchorAt }: RunState, now: number): number {
  return playing ? Math.max(0, now - anchorAt) : 0;
}

function least(a: bigint, b: bigint): bigint {
  return a < b ? a : b;
}
