import { plural } from '@lingui/core/macro';
import { formatNumber } from '../language/format.ts';

/** Exact, however many. */
export function countMoves(count: bigint): string {
  const [moves, shown] = [Number(count), formatNumber(count)];
  return plural(moves, { one: `${shown} move`, other: `${shown} moves` });
}
