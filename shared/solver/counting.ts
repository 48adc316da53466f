// The iterative method read from the move number in binary.
import type { Arguments } from './calls.ts';

export interface CountedMove {
  /** The place of the move number's lowest 1, counted from 1. */
  readonly disk: number;
  readonly source: number;
  readonly destination: number;
  /** Whether the disk circles the rods against the direction of the largest. */
  readonly reversed: boolean;
}

/** `move` counts from 1. */
export function countedMove({ number, source, destination, auxiliary }: Arguments, move: bigint): CountedMove {
  const disk = (move & -move).toString(2).length;
  const reversed = (number - disk) % 2 === 1;
  const circle = reversed ? [...auxiliary, destination] : [destination, ...auxiliary];
  const rodAfter = (turns: bigint): number => circle[Number(turns % 3n) - 1] ?? source;
  const turns = move >> BigInt(disk);
  return { disk, source: rodAfter(turns), destination: rodAfter(turns + 1n), reversed };
}
