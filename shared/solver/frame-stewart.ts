// Frame–Stewart: park the smallest disks on a spare rod, move the rest without that rod, and put the parked ones back.
import { hop, type Step } from './steps.ts';

interface Split {
  /** How many of the smallest disks are parked. */
  readonly parked: number;
  readonly length: bigint;
}

const splits: Split[][] = [];

/** Of equally short splits, the one that parks fewest disks. Stored runs and links depend on that: never change it. */
export function bestSplit(disks: number, rods: number): Split {
  splits[rods] ??= [];
  splits[rods][disks] ??= findSplit(disks, rods);
  return splits[rods][disks];
}

function findSplit(disks: number, rods: number): Split {
  if (disks === 1 || rods === 3) return { parked: disks - 1, length: 2n ** BigInt(disks) - 1n };
  const parking = (parked: number): Split => ({
    parked,
    length: 2n * bestSplit(parked, rods).length + bestSplit(disks - parked, rods - 1).length,
  });
  let best = parking(1);
  for (let parked = 2; parked < disks; parked++) {
    const split = parking(parked);
    if (split.length < best.length) best = split;
  }
  return best;
}

/** Moves the tower of the disks at indexes `low` to `high - 1`. It parks on the first of the spare rods. */
export function frameStewartStep(low: number, high: number, from: number, to: number, spares: readonly number[]): Step {
  const [parking, ...others] = spares;
  if (high - low === 1 || parking === undefined) return hop(low, from, to);
  const { parked, length } = bestSplit(high - low, spares.length + 2);
  const middle = low + parked;
  // Made when asked for, so that a seek pays only for the branch that it goes down.
  const parts = (): Step[] => [
    frameStewartStep(low, middle, from, parking, [...others, to]),
    frameStewartStep(middle, high, from, to, others),
    frameStewartStep(low, middle, parking, to, [...others, from]),
  ];
  return { low, high, to, length, moves: undefined, parts };
}
