import type { PlayerState, RoomState, SeatState, WinBy } from './state.ts';

export { PROGRESS_STEPS, progressOf } from './progress.ts';

/** Negative when `a` did better. Finishers come first; the others follow by moves left. */
export function compareSeats(a: SeatState, b: SeatState, winBy: WinBy): number {
  const finished = Number(b.status === 'finished') - Number(a.status === 'finished');
  if (finished !== 0) return finished;
  if (a.rank !== undefined && b.rank !== undefined) return a.rank - b.rank;
  if (a.status !== 'finished') {
    return difference(a.movesLeft, b.movesLeft) || difference(b.progress, a.progress);
  }
  const [time, moves] = [difference(a.timeMs, b.timeMs), difference(a.moves, b.moves)];
  return winBy === 'time' ? time || moves : moves || time;
}

/** What is not shown of both decides nothing. */
function difference(a: number | undefined, b: number | undefined): number {
  return a === undefined || b === undefined ? 0 : a - b;
}

/** The seated players, best first, during a round or after it. */
export function standings({ players, round }: RoomState): PlayerState[] {
  const winBy = round?.winBy ?? 'time';
  return players
    .filter(({ seat }) => seat)
    .sort((a, b) => (a.seat && b.seat ? compareSeats(a.seat, b.seat, winBy) : 0));
}

/** Best first. Equal results share a rank. */
export function ranksOf<Result extends object>(
  results: readonly Result[],
  compare: (a: Result, b: Result) => number,
): Map<Result, number> {
  const ranks = new Map<Result, number>();
  let ahead: Result | undefined;
  for (const result of results.toSorted(compare)) {
    ranks.set(result, (ahead && compare(ahead, result) === 0 && ranks.get(ahead)) || ranks.size + 1);
    ahead = result;
  }
  return ranks;
}

const LEADERS = 5;

/**
 * Those whom a class may see named: whoever finished best, and the next few while two or more are behind them, so that
 * the list never tells who is last.
 */
export function leadersAmong<Racer extends { readonly seat: SeatState }>(
  racers: readonly Racer[],
  winBy: WinBy,
): Racer[] {
  const ranked = racers.toSorted((a, b) => compareSeats(a.seat, b.seat, winBy));
  const [first, nextToLast] = [ranked[0], ranked.at(-2)];
  return ranked.slice(0, LEADERS).filter(({ seat }) => {
    const wins = seat.status === 'finished' && first && compareSeats(seat, first.seat, winBy) === 0;
    return wins || (nextToLast && compareSeats(seat, nextToLast.seat, winBy) < 0);
  });
}

/** The rank to show. Someone who never moved is not first, even if no one else did better. */
export function placeOf({ rank, moves }: SeatState): number | undefined {
  return rank === 1 && moves === 0 ? undefined : rank;
}
