import { t } from '@lingui/core/macro';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Move, Position } from '../../../shared/puzzle/puzzle.ts';
import { topDisk } from '../../../shared/puzzle/rules.ts';
import { formatNumber, formatPercent } from '../language/format.ts';

export function describeBest(position: Position, [from, to]: Move): string {
  const [disk = 0, rod] = [topDisk(position, from), formatRod(to)];
  return t`Best: disk ${disk} to ${rod}.`;
}

/** Rounded down, so that only a flawless round reads 100%. */
export function formatAccuracy(share: number): string {
  return formatPercent(Math.floor(share * 100 + 1e-9) / 100);
}

export function formatPace(movesPerSecond: number): string {
  const digits = movesPerSecond < 1 ? 2 : 1;
  return formatNumber(movesPerSecond, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}
