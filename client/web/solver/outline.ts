// The shape of a solution, found from its positions, so that it holds for any method and any length.
import type { Puzzle } from '../../../shared/puzzle/puzzle.ts';
import { towerRod } from '../../../shared/solver/methods.ts';
import type { Timeline } from '../../../shared/solver/solver.ts';
import { runTimeline } from '../../../shared/view/run-clock.ts';
import type { RunState } from '../../sdk/index.ts';

/** More than the longest best solution on four rods, and than the moves that a host may bring. */
const MOST_LISTED = 20_000;

export interface Outline {
  readonly puzzle: Puzzle;
  readonly timeline: Timeline;
  /** Whether it is the textbook's recursion, in which disk d moves once in every 2^d moves. */
  readonly isTextbook: boolean;
  /** The largest disk that has to move, and the numbers of its moves. A program's moves need have no such order. */
  readonly largest?: { readonly disk: number; readonly moves: readonly bigint[] };
  readonly parked?: Parked;
  /** The largest disk to move after move `from`, up to and including move `to`. */
  largestBetween(from: bigint, to: bigint): number;
}

/** The smallest disks stand on a spare rod after move `from`, and still after move `until`. */
interface Parked {
  readonly disks: number;
  readonly rod: number;
  readonly from: bigint;
  readonly until: bigint;
}

export function outlineOf(run: Pick<RunState, 'puzzle' | 'method' | 'script'>): Outline {
  const { puzzle, method } = run;
  const timeline = runTimeline(run);
  const moved = timeline.length <= MOST_LISTED ? disksMoved(timeline) : undefined;
  const largest = method === 'given' ? undefined : movesOfLargest(timeline);
  const isTower = puzzle.rule === 'classic' && !puzzle.target && towerRod(puzzle.start) !== undefined;
  return {
    puzzle,
    timeline,
    isTextbook: isTower && largest !== undefined && timeline.length === 2n ** BigInt(puzzle.disks) - 1n,
    largest,
    parked: isTower && largest && moved ? parkedTower(timeline, moved, largest) : undefined,
    largestBetween: (from, to) =>
      moved ? Math.max(0, ...moved.slice(Number(from), Number(to))) : largestChanged(timeline, from, to),
  };
}

/** The middle move. */
export function halfway({ timeline }: Outline): bigint {
  return (timeline.length + 1n) / 2n;
}

/** The moves worth stopping at, in order. */
export function momentsOf(outline: Outline): bigint[] {
  const { largest, parked } = outline;
  const moments = new Set([halfway(outline), ...(largest?.moves ?? []), ...(parked ? [parked.from] : [])]);
  return [...moments].sort((a, b) => Number(a - b));
}

function disksMoved(timeline: Timeline): number[] {
  const position = [...timeline.positionAt(0)];
  return Array.from(timeline.moves(), ([from, to]) => {
    const index = position.indexOf(from);
    position[index] = to;
    return index + 1;
  });
}

function largestChanged(timeline: Timeline, from: bigint, to: bigint): number {
  const before = timeline.positionAt(from);
  return timeline.positionAt(to).findLastIndex((rod, index) => rod !== before[index]) + 1;
}

/** A solver never takes that disk back to a rod that it has left, so each of its moves can be found by halving. */
function movesOfLargest(timeline: Timeline): Outline['largest'] {
  const disk = largestChanged(timeline, 0n, timeline.length);
  if (disk === 0) return undefined;
  const rodAt = (move: bigint): number | undefined => timeline.positionAt(move)[disk - 1];
  const moves: bigint[] = [];
  for (let before = 0n; rodAt(before) !== rodAt(timeline.length); ) {
    const rod = rodAt(before);
    let after = timeline.length;
    while (after - before > 1n) {
      const middle = (before + after) / 2n;
      if (rodAt(middle) === rod) before = middle;
      else after = middle;
    }
    moves.push(after);
    before = after;
  }
  return { disk, moves };
}

function parkedTower(
  timeline: Timeline,
  moved: readonly number[],
  { disk, moves: [move = 0n] }: NonNullable<Outline['largest']>,
): Parked | undefined {
  const position = timeline.positionAt(move);
  const [rod = 0] = position;
  const disks = position.findIndex((other) => other !== rod);
  if (disks < 2 || disks >= disk - 1) return undefined;
  const [from, until] = [moved.lastIndexOf(1, Number(move) - 1) + 1, moved.indexOf(1, Number(move))];
  return { disks, rod, from: BigInt(from), until: BigInt(until) };
}
