import { compareSeats, ranksOf } from '../../../view/standings.ts';
import type { Round } from '../../round/round.ts';

/** Equal results share a rank, and a point is won for each rival who did worse. */
export function placesIn({ seats, winBy }: Round): { player: string; rank: number; points: number }[] {
  // Those who did not finish go by the share of their own par that is left, or a head start would score unplayed.
  const racers = Array.from(seats.values(), (seat) => ({
    player: seat.player,
    seat: { ...seat.fullView(), movesLeft: seat.movesLeft / seat.task.par },
  }));
  const ranked = [...ranksOf(racers, (a, b) => compareSeats(a.seat, b.seat, winBy))];
  // The last of each rank sets its entry, and has only the beaten behind it.
  const beaten = new Map(ranked.map(([, rank], index) => [rank, ranked.length - index - 1]));
  return ranked.map(([{ player }, rank]) => ({ player, rank, points: beaten.get(rank) ?? 0 }));
}
