// Everything that the panels show of one step. It has one source, so they cannot disagree.
import type { Position } from '../../../shared/puzzle/puzzle.ts';
import type { Arguments, Call } from '../../../shared/solver/calls.ts';
import { countedMove } from '../../../shared/solver/counting.ts';
import { type Moment, momentAt, purposeOf } from '../../../shared/solver/moment.ts';
import { formulaTimeline } from '../../../shared/solver/timeline.ts';
import { argumentsOf, outermostCall, type Trace, traceOf } from '../../../shared/solver/trace.ts';
import type { Narration } from './narration.ts';
import type { LineName } from './program.ts';
import type { LessonSubject } from './subject.ts';

interface Caption {
  /** The line that has just run. */
  readonly line: LineName | undefined;
  readonly narration: Narration;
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
    narration: { code: 'task', job: given },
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
    const code = base ? 'base' : 'move';
    return { line: code, narration: { code, job: call, disk: call.skipped + call.number } };
  }
  if (event === 'return') {
    const narration: Narration = caller ? { code: 'done', job: call, caller } : { code: 'solved', job: call };
    return { line: base ? 'base-return' : 'return', narration };
  }
  return { line: purposeOf(call, caller), narration: tellCall(call, caller) };
}

function tellCall(job: Call, caller: Call | undefined): Narration {
  if (!caller) return { code: 'call', job };
  const purpose = purposeOf(job, caller);
  if (job.method === 'recursive') return { code: purpose === 'park' ? 'free' : 'cover', job, caller };
  return { code: purpose === 'park' || purpose === 'fetch' ? purpose : 'rest', job, caller };
}

function tellCount(given: Arguments, move: bigint): Caption {
  const job = countedMove(given, move);
  return { line: job.reversed ? 'reverse' : 'circle', narration: { code: 'count', job, disk: job.disk, move } };
}
