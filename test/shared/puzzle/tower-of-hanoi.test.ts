import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Disk, makePuzzle, Rod, TowerOfHanoi } from '../../../shared/index.ts';
import { KINDS, play, range } from '../solver/reference.ts';

const sizesOn = (tower: TowerOfHanoi, rod: number) => tower.disksOn(rod).map(({ size }) => size);

describe('TowerOfHanoi', () => {
  it('names the disk moved, and is solved only with the whole tower on the goal', () => {
    const tower = new TowerOfHanoi(makePuzzle({ disks: 2 }));
    expect([tower.move(0, 1), tower.move(0, 2), tower.isSolved()]).toEqual([
      { ok: true, disk: 1 },
      { ok: true, disk: 2 },
      false,
    ]);
    tower.move(1, 2);
    expect([tower.isSolved(), tower.position, sizesOn(tower, 2)]).toEqual([true, [2, 2], [2, 1]]);
    expect(new TowerOfHanoi(tower.puzzle, [1, 1]).isSolved()).toBe(false);
  });

  it('replaces its position, and never changes one that it has handed out', () => {
    const tower = new TowerOfHanoi(makePuzzle({ disks: 2 }));
    const before = tower.position;
    tower.move(0, 1);
    expect([before, tower.position]).toEqual([
      [0, 0],
      [1, 0],
    ]);
    expect([before, tower.position].every(Object.isFrozen)).toBe(true);
  });

  it('goes on from a position, and refuses one that does not fit', () => {
    const puzzle = makePuzzle({ disks: 3 });
    expect(sizesOn(new TowerOfHanoi(puzzle, [1, 0, 1]), 1)).toEqual([3, 1]);
    expect(() => new TowerOfHanoi(puzzle, [0, 0])).toThrow(RangeError);
    expect(() => new TowerOfHanoi({ ...puzzle, goal: 3 })).toThrow(RangeError);
  });

  it.each(KINDS)('keeps rods and position in step through any presses: $rule on $rods rods', (kind) => {
    const rod = fc.integer({ min: -1, max: kind.rods });
    const property = fc.property(fc.array(fc.tuple(rod, rod), { minLength: 60 }), (moves) => {
      const tower = new TowerOfHanoi(makePuzzle({ ...kind, disks: 4 }));
      let expected = tower.puzzle.start;
      for (const move of moves) {
        const next = play(kind, expected, move);
        expected = next ?? expected;
        expect([tower.move(...move).ok, tower.position]).toEqual([next !== undefined, expected]);
      }
      for (const index of range(0, kind.rods - 1)) {
        expect(sizesOn(tower, index)).toEqual([4, 3, 2, 1].filter((size) => expected[size - 1] === index));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });
});

it('a rod is a stack, and its list of disks is a copy', () => {
  const rod = new Rod();
  expect([rod.height, rod.top, rod.pop()]).toEqual([0, undefined, undefined]);
  const [large, small] = [new Disk(2), new Disk(1)];
  rod.push(large);
  rod.push(small);
  const listed = rod.disks;
  expect([rod.height, rod.top, rod.pop(), rod.top]).toEqual([2, small, small, large]);
  expect(listed).toEqual([large, small]);
});

it('a disk has a whole size from 1 up, for good', () => {
  expect(Object.isFrozen(new Disk(1))).toBe(true);
  for (const size of [0, -1, 1.5, Number.NaN]) expect(() => new Disk(size)).toThrow(RangeError);
});
