// How a round came out. A racer who is hidden keeps their rank, so the best of those listed may not have won.
import type { PlayerState, RoomState, SeatState } from './state.ts';

export type Outcome =
  | { readonly kind: 'no-finisher' }
  /** The winner is not listed. */
  | { readonly kind: 'hidden' }
  | { readonly kind: 'win'; readonly winner: PlayerState }
  | { readonly kind: 'tie'; readonly winners: readonly PlayerState[] };

/** Of a room at its results. */
export function outcomeOf({ players, round }: RoomState): Outcome {
  if (!round || round.finished === 0) return { kind: 'no-finisher' };
  const winners = players.filter(({ seat }) => seat?.rank === 1);
  const [winner] = winners;
  if (!winner?.seat) return { kind: 'hidden' };
  return sharesRank(winner.seat, round.seated) ? { kind: 'tie', winners } : { kind: 'win', winner };
}

/** A point is a rival beaten, so any rival who is neither ahead nor beaten is level, listed or not. */
export function sharesRank({ rank, points }: SeatState, seated: number): boolean {
  return rank !== undefined && points !== undefined && rank + points < seated;
}
