// Runs the function with a stack of its own, so that an endless one can be watched and stopped.
import type { Move } from '../puzzle/puzzle.ts';
import type { Line, MoveLine, Rods, Size, TextbookFunction } from './function.ts';

/** One call's arguments. */
export interface Frame extends Rods<number> {
  readonly n: number;
  readonly caller: Frame | undefined;
}

/** A line being carried out. */
export interface Step {
  readonly line: Line;
  /** The call that a call's line begins, or the call in which any other line runs. */
  readonly frame: Frame;
  /** It is meant for disk `frame.n`, and may be illegal. */
  readonly move?: Move;
}

export interface Task extends Rods<number> {
  readonly disks: number;
}

const SIZE_OF: Readonly<Record<Size, (n: number) => number>> = {
  'n - 1': (n) => n - 1,
  n: (n) => n,
  'n - 2': (n) => n - 2,
  'n + 1': (n) => n + 1,
  '1': () => 1,
};

/** Returns `stopped` if there are more than `limit` steps. */
export function* run(code: TextbookFunction, task: Task, limit: number): Generator<Step, 'returned' | 'stopped'> {
  const base = code['base-case'];
  const pending: Step[] = [{ line: 'outer-call', frame: enter(code['outer-call'], task.disks, task, undefined) }];
  for (let taken = 0, step = pending.pop(); step; taken++, step = pending.pop()) {
    if (taken === limit) return 'stopped';
    yield step;
    const { frame } = step;
    if (step.line === 'base-case' || step.line === 'move') continue;
    if (frame.n === base?.at) {
      pending.push({ line: 'base-case', frame, ...(base.move && { move: moveIn(frame, base.move) }) });
      continue;
    }
    for (const line of [...code.order].reverse()) {
      if (line === 'move') pending.push({ line, frame, move: moveIn(frame, code.move) });
      else pending.push({ line, frame: enter(code[line], SIZE_OF[code[line].size](frame.n), frame, frame) });
    }
  }
  return 'returned';
}

function enter({ source, spare, destination }: Rods, n: number, rods: Rods<number>, caller: Frame | undefined): Frame {
  return { n, source: rods[source], spare: rods[spare], destination: rods[destination], caller };
}

function moveIn(frame: Frame, { from, to }: MoveLine): Move {
  return [frame[from], frame[to]];
}
