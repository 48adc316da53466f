import { compareSeats } from '../../../view/standings.ts';
import type { Round } from '../../round/round.ts';

/** Equal results share a rank, and a point is won for each rival who did worse. */
export function placesIn({ seats, winBy }: Round): { player: string; rank: number; points: number }[] {
  const racers = Array.from(seats.values(), (seat) => ({ player: seat.player, seat: seat.fullView() }));
  racers.sort((a, b) => compareSeats(a.seat, b.seat, winBy));
  const ties: (typeof racers)[] = [];
  for (const racer of racers) {
    const tie = ties.at(-1);
    if (tie?.[0] && compareSeats(tie[0].seat, racer.seat, winBy) === 0) tie.push(racer);
    else ties.push([racer]);
  }
  let ahead = 0;
  return ties.flatMap((tie) => {
    const rank = ahead + 1;
    ahead += tie.length;
    return tie.map(({ player }) => ({ player, rank, points: racers.length - ahead }));
  });
}
