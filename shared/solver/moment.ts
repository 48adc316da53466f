// What a recursive solver is doing at one step, worked out from the step's number alone.
import { type Call, callsOf, pathAt } from './calls.ts';

export interface Moment {
  /** What has just happened. */
  readonly event: 'start' | 'call' | 'move' | 'return';
  /** The call that it happened to. At the start, the one that is about to be made. */
  readonly call: Call;
  /** The calls that are waiting for that one, outermost first. */
  readonly callers: readonly Call[];
  /** The calls that have been made and have not returned, outermost first. */
  readonly stack: readonly Call[];
}

export function momentAt(root: Call, step: bigint): Moment {
  if (step === 0n) return { event: 'start', call: root, callers: [], stack: [] };
  const { calls, innermost: call } = pathAt(root, step);
  const callers = calls.slice(0, -1);
  if (step === call.returnsAt) return { event: 'return', call, callers, stack: callers };
  return { event: step === call.calledAt ? 'call' : 'move', call, callers, stack: calls };
}

/** The next step, unless that makes a call: then the step at which it has returned. */
export function stepOver(root: Call, step: bigint): bigint {
  if (step >= root.returnsAt) return step;
  const { event, call } = momentAt(root, step + 1n);
  return event === 'call' ? call.returnsAt : step + 1n;
}

/** The step at which the call on top of the stack has returned. */
export function stepOut(root: Call, step: bigint): bigint {
  return momentAt(root, step).stack.at(-1)?.returnsAt ?? step;
}

/** Which of its caller's jobs a call does. Only Frame–Stewart makes a call for the rest. */
export type CallPurpose = 'outermost' | 'park' | 'rest' | 'fetch';

export function purposeOf(call: Call, caller: Call | undefined): CallPurpose {
  if (!caller) return 'outermost';
  if (call.calledAt === caller.calledAt + 1n) return 'park';
  return call.returnsAt === caller.returnsAt - 1n ? 'fetch' : 'rest';
}

/** How many of a call's disks wait on a spare rod while the others move. */
export function parkedBy(call: Call): number {
  return callsOf(call)[0]?.number ?? 0;
}
