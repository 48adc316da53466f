import { formatNumber } from '../format.ts';

/** A place in a timeline of this length. A number above 2^53 is refused, as it has already lost its last digits. */
export function checkedMoveNumber(move: bigint | number, length: bigint): bigint {
  if ((typeof move === 'bigint' || Number.isSafeInteger(move)) && move >= 0 && move <= length) return BigInt(move);
  const advice = typeof move === 'number' && move > Number.MAX_SAFE_INTEGER ? ', and a bigint above 2^53' : '';
  throw new RangeError(`The move number must be a whole number from 0 to ${formatNumber(length)}${advice}.`);
}
