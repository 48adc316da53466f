import { formatMove } from '../../puzzle/notation.ts';
import type { Move } from '../../puzzle/puzzle.ts';
import type { VoteState } from '../state.ts';

export interface Vote {
  readonly number: number;
  /** By player. */
  readonly ballots: Record<string, Move>;
  /** The ballots of pupils who were removed: marked, but not shown unless that is undone. */
  setAside?: Readonly<Record<string, Move>>;
  /** Once revealed. */
  answer?: Move;
}

export function isRight(ballot: Move, answer: Move): boolean {
  return ballot[0] === answer[0] && ballot[1] === answer[1];
}

/** Until the reveal it says only how many have answered, and it never says who. */
export function voteState({ number, ballots, answer }: Vote): VoteState {
  const moves = Object.values(ballots);
  if (!answer) return { number, answered: moves.length };
  const split = new Map([[formatMove(answer), { move: answer, count: 0 }]]);
  for (const move of moves) split.set(formatMove(move), { move, count: (split.get(formatMove(move))?.count ?? 0) + 1 });
  const inOrder = [...split].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, share]) => share);
  return { number, answered: moves.length, answer, split: inOrder };
}
