// The puzzle worked out the slow, plain way. It shares no code with the engine, so it cannot share a mistake.
import type { Move, Position, Puzzle, Rule } from '../../../shared/index.ts';

type Size = Pick<Puzzle, 'rods' | 'disks' | 'rule'>;

const HOPS: Record<Rule, (from: number, to: number) => boolean> = {
  classic: (from, to) => from !== to,
  adjacent: (from, to) => from === to + 1 || to === from + 1,
  cyclic: (from, to) => ['01', '12', '20'].includes(`${from}${to}`),
};

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

export function tower(rod: number, disks: number): Position {
  return range(1, disks).map(() => rod);
}

export function everyPosition({ rods, disks }: Omit<Size, 'rule'>): Position[] {
  return range(0, rods ** disks - 1).map((code) => range(0, disks - 1).map((d) => Math.floor(code / rods ** d) % rods));
}

/** Undefined if the move is illegal. */
export function play({ rods, rule }: Omit<Size, 'disks'>, position: Position, [from, to]: Move): Position | undefined {
  const disk = position.findIndex((rod) => rod === from || rod === to);
  const legal = position[disk] === from && to >= 0 && to < rods && HOPS[rule](from, to);
  return legal ? position.with(disk, to) : undefined;
}

/** The start and the position after each move. Throws at an illegal move. */
export function playAll(puzzle: Puzzle, moves: Iterable<Move>): Position[] {
  let position: Position | undefined = puzzle.start;
  const positions = [position];
  for (const move of moves) {
    position = play(puzzle, position, move);
    if (!position) throw new Error(`Move ${positions.length} (${move}) is illegal.`);
    positions.push(position);
  }
  return positions;
}

/** Breadth-first search from the goal, along moves taken backwards. */
export function searchFromGoal(size: Size, goal: number): (position: Position) => number | undefined {
  const { rods, disks, rule } = size;
  const pairs = range(0, rods - 1).flatMap((from) => range(0, rods - 1).map((to): Move => [from, to]));
  const backwards = pairs.filter(([from, to]) => HOPS[rule](to, from));
  const key = (position: Position): number => position.reduce((code, rod) => code * rods + rod, 0);
  const queue = [{ position: tower(goal, disks), distance: 0 }];
  const distances = new Map([[key(tower(goal, disks)), 0]]);
  for (const { position, distance } of queue) {
    for (const move of backwards) {
      const earlier = play({ rods, rule: 'classic' }, position, move);
      if (!earlier || distances.has(key(earlier))) continue;
      distances.set(key(earlier), distance + 1);
      queue.push({ position: earlier, distance: distance + 1 });
    }
  }
  return (position) => distances.get(key(position));
}

export function take<Item>(items: Iterable<Item>, count: number): Item[] {
  const taken: Item[] = [];
  for (const item of items) if (taken.push(item) === count) break;
  return taken;
}

/** Every rule and number of rods on offer. */
export const KINDS: readonly Omit<Size, 'disks'>[] = [
  { rods: 3, rule: 'adjacent' },
  { rods: 3, rule: 'cyclic' },
  ...range(3, 10).map((rods) => ({ rods, rule: 'classic' as const })),
];
