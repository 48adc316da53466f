// The legend's tower: 64 disks, and one move a second since the year in which the puzzle was published.

export const MONKS_DISKS = 64;
export const MONKS_MOVES = 2n ** BigInt(MONKS_DISKS) - 1n;

const BEGAN_MS = Date.UTC(1883, 0, 1);
/** In the Gregorian calendar, on average. */
const SECONDS_A_YEAR = 31_556_952n;

export interface MonksMoment {
  readonly move: bigint;
  /** The largest disk to have moved, and when it first did. */
  readonly largest: number;
  readonly largestAt: Date;
  /** When the next larger will. */
  readonly nextAt: Date;
}

export function monksAt(now: number): MonksMoment {
  const move = BigInt(Math.max(1, Math.floor((now - BEGAN_MS) / 1000)));
  const largest = move.toString(2).length;
  return { move, largest, largestAt: firstMoveOf(largest), nextAt: firstMoveOf(largest + 1) };
}

/** The disk that made this move. */
export function diskOf(move: bigint): number {
  return (move & -move).toString(2).length;
}

/** The year of the last move. */
export const LAST_YEAR = 1883n + MONKS_MOVES / SECONDS_A_YEAR;

function firstMoveOf(disk: number): Date {
  return new Date(BEGAN_MS + 2 ** (disk - 1) * 1000);
}
