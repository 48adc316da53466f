// The calls of a recursive solver. Each knows its place among the steps and moves, so a seek skips whole branches.
import { bestSplit } from './frame-stewart.ts';

export interface Arguments {
  readonly number: number;
  readonly source: number;
  readonly destination: number;
  /** One rod in the textbook recursion. Frame–Stewart passes every rod that the call may use. */
  readonly auxiliary: readonly number[];
}

interface Task extends Arguments {
  readonly method: 'recursive' | 'frame-stewart';
  /** Its disks are the `number` that follow this many smaller ones, which Frame–Stewart has parked. */
  readonly skipped: number;
}

export interface Call extends Task {
  readonly calledAt: bigint;
  readonly returnsAt: bigint;
  readonly movesBefore: bigint;
  readonly moveCount: bigint;
  /** In a recorded run, which need not follow any method. */
  readonly calls?: readonly Call[];
}

export function makeCall(task: Task, calledAt: bigint, movesBefore: bigint): Call {
  const moveCount = bestSplit(task.number, task.auxiliary.length + 2).length;
  // A call that moves a disk takes three steps. Frame–Stewart also has (moves - 1) / 2 that move none, and take two.
  const steps = task.method === 'recursive' ? 3n * moveCount : 4n * moveCount - 1n;
  return { ...task, calledAt, returnsAt: calledAt + steps - 1n, movesBefore, moveCount };
}

/** The calls that this one makes itself, in order. */
export function callsOf(call: Call): readonly Call[] {
  if (call.calls) return call.calls;
  const { method, number, skipped, source, destination } = call;
  const [spare, ...others] = call.auxiliary;
  if (number === 1 || spare === undefined) return [];
  const { parked } = bestSplit(number, others.length + 3);
  const small = { method, number: parked, skipped };
  const first = makeCall(
    { ...small, source, destination: spare, auxiliary: [...others, destination] },
    call.calledAt + 1n,
    call.movesBefore,
  );
  const last = makeCall(
    { ...small, source: spare, destination, auxiliary: [...others, source] },
    call.returnsAt - 1n - (first.returnsAt - first.calledAt),
    call.movesBefore + call.moveCount - first.moveCount,
  );
  if (method === 'recursive') return [first, last];
  const rest = { method, number: number - parked, skipped: skipped + parked, source, destination, auxiliary: others };
  return [first, makeCall(rest, first.returnsAt + 1n, first.movesBefore + first.moveCount), last];
}

/** The outermost call first, then each call within it that `holds`, down to the innermost. */
export function pathTo(root: Call, holds: (call: Call) => boolean): { calls: Call[]; innermost: Call } {
  const calls = [root];
  let innermost = root;
  for (let next = callsOf(root).find(holds); next; next = callsOf(next).find(holds)) {
    calls.push(next);
    innermost = next;
  }
  return { calls, innermost };
}

/** Ends at the call to which the step belongs: the one that starts, moves a disk or returns then. */
export function pathAt(root: Call, step: bigint): ReturnType<typeof pathTo> {
  return pathTo(root, (call) => call.calledAt <= step && step <= call.returnsAt);
}
