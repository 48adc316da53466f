// Everything that the panels show of one step. It has one source, so they cannot disagree.
import { count, formatNumber } from '../../../shared/format.ts';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Position } from '../../../shared/puzzle/puzzle.ts';
import type { Arguments, Call } from '../../../shared/solver/calls.ts';
import { countedMove } from '../../../shared/solver/counting.ts';
import { type Moment, momentAt, parkedBy, purposeOf } from '../../../shared/solver/moment.ts';
import { formulaTimeline } from '../../../shared/solver/timeline.ts';
import { argumentsOf, outermostCall, type Trace, traceOf } from '../../../shared/solver/trace.ts';
import { formatCall, type LineName } from './program.ts';
import type { LessonSubject } from './subject.ts';

interface Caption {
  /** The line that has just run. */
  readonly line: LineName | undefined;
  readonly narration: string;
}

export interface Scene extends Caption {
  readonly moves: bigint;
  readonly position: Position;
  /** Undefined for the iterative method. */
  readonly moment: Moment | undefined;
}

export interface Script {
  readonly trace: Trace;
  readonly given: Arguments;
  /** Undefined for the iterative method. */
  readonly root: Call | undefined;
  positionAfter(moves: number | bigint): Position;
  sceneAt(step: bigint): Scene;
}

export function scriptOf({ puzzle, method }: LessonSubject): Script {
  const trace = traceOf(puzzle, method);
  const given = argumentsOf(puzzle, method);
  const root = outermostCall(puzzle, method);
  const timeline = formulaTimeline(puzzle, method);
  if (!timeline) throw new RangeError(`The ${method} method has no lesson.`);
  // The iterative method has no step for its one call, so that line stands highlighted until the first move.
  const opening: Caption = {
    line: root ? undefined : 'outermost',
    narration: `The task: move ${tower(given.number)} ${route(given)}.`,
  };
  return {
    trace,
    given,
    root,
    positionAfter: (moves: number | bigint): Position => timeline.positionAt(moves),
    sceneAt(step: bigint): Scene {
      const moves = trace.movesAt(step);
      const moment = root && momentAt(root, step);
      const telling = step === 0n ? opening : moment ? tellMoment(moment) : tellCount(given, moves);
      return { ...telling, moves, moment, position: timeline.positionAt(moves) };
    },
  };
}

function tellMoment({ event, call, callers }: Moment): Caption {
  const caller = callers.at(-1);
  const base = call.number === 1;
  if (event === 'move') {
    const disk = call.skipped + call.number;
    return base
      ? { line: 'base', narration: `One disk is the base case: just move disk ${disk} ${route(call)}.` }
      : { line: 'move', narration: `Nothing is on disk ${disk} now, so move it ${route(call)}.` };
  }
  if (event === 'return') {
    const arrived = `${tower(call.number)} ${base ? 'is' : 'are'} on ${formatRod(call.destination)}`;
    const narration = caller
      ? `Done: ${arrived}. Return to ${nameOf(caller)}.`
      : `Solved: ${arrived} after ${count(call.moveCount, 'move')}.`;
    return { line: base ? 'base-return' : 'return', narration };
  }
  return { line: purposeOf(call, caller), narration: tellCall(call, caller) };
}

function tellCall(call: Call, caller: Call | undefined): string {
  const [name, job] = [nameOf(call), `${tower(call.number)} ${route(call)}`];
  if (!caller) return `Call ${call.auxiliary.length > 2 ? 'hanoi' : name} to move ${job}.`;
  const purpose = purposeOf(call, caller);
  if (call.method === 'recursive') {
    return purpose === 'park'
      ? `To free disk ${caller.number}, call ${name} to move ${job}.`
      : `To cover disk ${caller.number} again, call ${name} to move ${job}.`;
  }
  if (purpose === 'park')
    return `Split ${caller.number} into ${formatSplit(caller)}. Call hanoi to park ${tower(call.number)} on ${formatRod(call.destination)}.`;
  if (purpose === 'fetch') return `Call hanoi to bring the ${count(call.number, 'parked disk')} ${route(call)}.`;
  return `Call hanoi to move the other ${job}, without using ${formatRod(caller.auxiliary[0] ?? 0)}.`;
}

function tellCount(given: Arguments, move: bigint): Caption {
  const made = countedMove(given, move);
  const zeros = made.disk === 1 ? 'a 1' : count(made.disk - 1, 'zero');
  const name = move < 1_000_000n ? formatNumber(move) : 'the move number';
  return {
    line: made.reversed ? 'reverse' : 'circle',
    narration: `In binary, ${name} ends in ${zeros}, so move disk ${made.disk} ${route(made)}.`,
  };
}

/** `3 + 5`: the disks that are parked, and the rest. */
export function formatSplit(call: Call): string {
  const parked = parkedBy(call);
  return parked === 0 ? '' : `${parked} + ${call.number - parked}`;
}

/** Kept on one line, but for Frame–Stewart's list of rods, which can be long. */
function nameOf(call: Call): string {
  return formatCall(call, call.method).replace(/ (?!\[)/g, '\u00a0');
}

function tower(disks: number): string {
  return count(disks, 'disk');
}

function route({ source, destination }: Pick<Arguments, 'source' | 'destination'>): string {
  return `from ${formatRod(source)} to ${formatRod(destination)}`;
}
