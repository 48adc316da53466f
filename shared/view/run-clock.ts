// Reading a run's clock, alike on the server and in every client.
import { parseMove } from '../puzzle/notation.ts';
import { makePuzzle, type Position, type Puzzle } from '../puzzle/puzzle.ts';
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

/** Where one of a solver race's rivals stands. Its `move` stops at its last. */
export interface RivalMoment {
  readonly rods: number;
  readonly move: bigint;
  readonly position: Position;
}

/** A solver race's tower on more rods. What was the last rod is still the last. */
export function rivalRun(
  { disks, start, goal, rods: fewer }: Puzzle,
  rods: number,
): Pick<RunState, 'puzzle' | 'method'> {
  const place = (rod: number): number => (rod === fewer - 1 ? rods - 1 : rod);
  return { puzzle: makePuzzle({ disks, rods, start: start.map(place), goal: place(goal) }), method: 'frame-stewart' };
}

export function rivalsAt({ puzzle, against }: RunState, played: bigint): RivalMoment[] | undefined {
  return against?.map(({ rods, length }) => {
    const move = least(played, BigInt(length));
    return { rods, move, position: runTimeline(rivalRun(puzzle, rods)).positionAt(move) };
  });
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
