// Faster than the eye, a run is drawn in strides, so that it never flickers.
import { flightMs } from '../board/motion.ts';
import type { Outline } from './outline.ts';

const MOST_STRIDES_A_SECOND = 1.2;
const STRIDE_FLIGHT_MS = 220;
/** How often the figures change, at most. */
const GLANCE_MS = 125;

/** The instant to show. `speed` is in moves a second, and 0 while paused. */
export function calmInstant(now: number, speed: number): number {
  return isTooFast(speed) ? now - (now % GLANCE_MS) : now;
}

export interface CalmView {
  readonly move: bigint;
  /** How many of the smallest disks are drawn as one block. */
  readonly blurred: number;
  readonly moveMs: number | undefined;
}

/** A stride is 2^k moves. In the textbook's solution that is k disks moving as a tower, and then one larger disk. */
export function calmView({ timeline: { length }, isTextbook, puzzle }: Outline, move: bigint, speed: number): CalmView {
  if (!isTooFast(speed) || move === length)
    return { move, blurred: 0, moveMs: speed > 0 ? flightMs(speed) : undefined };
  const power = Math.ceil(Math.log2(speed / MOST_STRIDES_A_SECOND));
  const stride = 2n ** BigInt(power);
  const into = move % stride;
  const shown = move - into + (into < stride / 2n ? 0n : stride - 1n);
  return {
    move: shown < length ? shown : move - into,
    blurred: isTextbook && power < puzzle.disks ? power : 0,
    moveMs: STRIDE_FLIGHT_MS,
  };
}

function isTooFast(speed: number): boolean {
  return speed > 0 && flightMs(speed) === 0;
}
