// The classic tower without recursion: every other move takes the smallest disk one rod further round a circle, and
// each move between is the only legal one that leaves it alone. The moves are those of the recursion.
import type { Move, Position } from '../puzzle/puzzle.ts';
import { checkedMoveNumber } from './move-number.ts';
import type { Timeline } from './solver.ts';

export function iterativeTimeline(disks: number, from: number, to: number, spare: number): Timeline {
  const length = 2n ** BigInt(disks) - 1n;
  // The largest disk goes straight to the goal, and disks next to each other in size circle in opposite directions.
  const circleOf = (disk: number): Circle => ((disks - disk) % 2 === 1 ? [from, to, spare] : [from, spare, to]);
  return {
    length,
    moves: (): Iterable<Move> => alternate(disks, circleOf(0)),
    positionAt(move: bigint | number): Position {
      const played = checkedMoveNumber(move, length);
      return Object.freeze(Array.from({ length: disks }, (_, disk) => rodAfter(played, disk, circleOf(disk))));
    },
  };
}

type Circle = readonly [first: number, second: number, third: number];

/** Disk i moves whenever counting the moves in binary turns bit i on. */
function rodAfter(played: bigint, disk: number, [first, second, third]: Circle): number {
  const turns = (((played >> BigInt(disk)) + 1n) >> 1n) % 3n;
  return turns === 0n ? first : turns === 1n ? second : third;
}

interface StackedDisk {
  readonly size: number;
  below: StackedDisk | undefined;
}

/** A rod, linked to the next one round the circle. */
class Stop {
  top: StackedDisk | undefined = undefined;
  next: Stop = this;
  /** The move to the next rod, and the move from there to here. */
  readonly onward: Move;
  readonly back: Move;

  constructor(rod: number, nextRod: number) {
    this.onward = Object.freeze([rod, nextRod]);
    this.back = Object.freeze([nextRod, rod]);
  }
}

function* alternate(disks: number, [first, second, third]: Circle): Generator<Move> {
  let smallestOn = new Stop(first, second);
  smallestOn.next = new Stop(second, third);
  smallestOn.next.next = new Stop(third, first);
  smallestOn.next.next.next = smallestOn;
  // The smallest disk is left off the stacks, as nothing ever lies on it.
  for (let size = disks; size > 1; size--) smallestOn.top = { size, below: smallestOn.top };
  while (true) {
    yield smallestOn.onward;
    smallestOn = smallestOn.next;
    const move = moveBetween(smallestOn.next, smallestOn.next.next);
    if (!move) return;
    yield move;
  }
}

/** Makes the only legal move between two rods. There is none once both are empty, when the puzzle is solved. */
function moveBetween(one: Stop, next: Stop): Move | undefined {
  const onward = !next.top || (one.top !== undefined && one.top.size < next.top.size);
  const source = onward ? one : next;
  const target = onward ? next : one;
  const disk = source.top;
  if (!disk) return undefined;
  source.top = disk.below;
  disk.below = target.top;
  target.top = disk;
  return onward ? one.onward : one.back;
}
