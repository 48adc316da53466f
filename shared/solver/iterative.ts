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

/** A rod, linked to the next one round the circle. */
class Stop {
  /** Bottom first. */
  readonly disks: number[] = [];
  next: Stop = this;
  readonly onward: Move;
  /** The same move, the other way. */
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
  for (let size = disks; size > 1; size--) smallestOn.disks.push(size);
  const none = disks + 1;
  while (true) {
    yield smallestOn.onward;
    smallestOn = smallestOn.next;
    const one = smallestOn.next;
    const other = one.next;
    const onward = (one.disks.at(-1) ?? none) < (other.disks.at(-1) ?? none);
    const disk = (onward ? one : other).disks.pop();
    if (disk === undefined) return;
    (onward ? other : one).disks.push(disk);
    yield onward ? one.onward : one.back;
  }
}
