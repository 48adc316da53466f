// Where each position lies in the Sierpiński triangle, which is one unit wide.
import type { Position, Puzzle } from '../../../shared/puzzle/puzzle.ts';
import { afterMove, legalTargets } from '../../../shared/puzzle/rules.ts';

export type Point = readonly [x: number, y: number];

export const HEIGHT = Math.sqrt(3) / 2;
/** Seven disks have 2,187 positions, and their moves would be two pixels long. */
const MOST_DISKS = 6;
const RODS = [0, 1, 2];

export function hasMap({ rods, disks }: Puzzle): boolean {
  return rods === 3 && disks <= MOST_DISKS;
}

/** The goal's tower is at the top, so under the classic rule every best move climbs exactly one row. */
export function pointOf(position: Position, goal: number): Point {
  const [leftRod] = RODS.filter((rod) => rod !== goal);
  let corners = RODS.map((rod): Point => (rod === goal ? [0.5, 0] : [rod === leftRod ? 0 : 1, HEIGHT]));
  let [x, y] = [0, 0];
  for (const rod of position.toReversed()) {
    const [cornerX, cornerY] = corners[rod] ?? [0, 0];
    [x, y] = [x * 2 + cornerX, y * 2 + cornerY];
    // A disk leaves for one rod with the smaller ones on the other, so inside its third those two change places.
    const outer = corners;
    corners = outer.map((corner, other) => (other === rod ? corner : (outer[3 - rod - other] ?? corner)));
  }
  const side = 2 ** position.length - 1;
  return [x / side, y / side];
}

export function everyPosition(disks: number): Position[] {
  return disks === 0 ? [[]] : everyPosition(disks - 1).flatMap((smaller) => RODS.map((rod) => [...smaller, rod]));
}

/** Every legal move as a line. A move that can be taken back is listed once. */
export function linesOf(puzzle: Puzzle): (readonly [from: Point, to: Point])[] {
  return everyPosition(puzzle.disks).flatMap((position) =>
    RODS.flatMap((from) =>
      legalTargets(puzzle, position, from)
        .filter((to) => puzzle.rule === 'cyclic' || from < to)
        .map((to) => [pointOf(position, puzzle.goal), pointOf(afterMove(position, [from, to]), puzzle.goal)] as const),
    ),
  );
}

/** The corners of the triangle within which only the smallest few disks move. */
export function cornersAround(position: Position, disks: number, goal: number): Point[] {
  return RODS.map((rod) => pointOf([...position].fill(rod, 0, disks), goal));
}
