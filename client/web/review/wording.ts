import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Move, Position } from '../../../shared/puzzle/puzzle.ts';
import { topDisk } from '../../../shared/puzzle/rules.ts';

/** `disk 2 to C`. */
export function describeMove(position: Position, [from, to]: Move): string {
  return `disk ${topDisk(position, from)} to ${formatRod(to)}`;
}

/** Rounded down, so that only a flawless round reads 100%. */
export function formatAccuracy(share: number): string {
  return `${Math.floor(share * 100 + 1e-9)}%`;
}

export function formatPace(movesPerSecond: number): string {
  return movesPerSecond.toFixed(movesPerSecond < 1 ? 2 : 1);
}
