// A vote as clients see it: what comes next in the lesson, a move or a call?
import { LIMITS } from '../limits.ts';
import type { Move } from '../puzzle/puzzle.ts';
import type { Call } from '../solver/calls.ts';
import type { Choice, TowerCall } from '../solver/choices.ts';
import { momentAt } from '../solver/moment.ts';
import { outermostCall } from '../solver/trace.ts';
import type { OwnState, RunState, VoteState } from './state.ts';

export function choiceOf([from, to]: Move, disks?: number): Choice {
  return { disks, from, to };
}

/** Once it is revealed. */
export function answerOf(vote: VoteState | undefined): Choice | undefined {
  return vote?.answer && choiceOf(vote.answer, vote.answerDisks);
}

export function ballotOf(player: OwnState | undefined): Choice | undefined {
  return player?.ballot && choiceOf(player.ballot, player.ballotDisks);
}

/** The first call after that step that another call makes. Undefined if there is none that a class could be asked for. */
export function nextCall(
  { puzzle, method }: Pick<RunState, 'puzzle' | 'method'>,
  step: bigint,
): { readonly call: Call; readonly caller: Call } | undefined {
  // More disks are too thin to choose among with a finger.
  const root = method === 'recursive' && puzzle.disks <= LIMITS.relayDisks && outermostCall(puzzle, method);
  for (let next = step + 1n; root && next < root.returnsAt; next++) {
    const { event, call, callers } = momentAt(root, next);
    const caller = callers.at(-1);
    if (event === 'call' && caller) return { call, caller };
  }
  return undefined;
}

export function towerOf({ number, source, destination }: Call): TowerCall {
  return { disks: number, from: source, to: destination };
}
