import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePuzzle, scramble, solverFor, TowerOfHanoi } from '../../../shared/index.ts';
import { formatMove, parsePosition } from '../../../shared/puzzle/notation.ts';
import { afterMove, legalTargets } from '../../../shared/puzzle/rules.ts';
import { shapeDistance } from '../../../shared/solver/shapes.ts';

const RULES = { rods: 3, rule: 'classic' } as const;
const everyPosition = (disks: number) =>
  Array.from({ length: 3 ** disks }, (_, index) => [...index.toString(3).padStart(disks, '0')].map(Number));

test.each([
  [2, 144],
  [3, 2838],
  [4, 53_160],
  [5, 975_678],
])('every pair of positions of %i disks is as far apart as a search finds', (disks, published) => {
  let sum = 0;
  for (const target of everyPosition(disks)) {
    const found = new Map([[String(target), { position: target, distance: 0 }]]);
    for (const { position, distance } of found.values()) {
      if (Number(shapeDistance(position, target)) !== distance) expect.fail(`${position} to ${target} is ${distance}`);
      sum += distance;
      for (const from of [0, 1, 2]) {
        for (const to of legalTargets(RULES, position, from)) {
          const next = afterMove(position, [from, to]);
          if (!found.has(String(next))) found.set(String(next), { position: next, distance: distance + 1 });
        }
      }
    }
  }
  expect(sum).toBe(published);
});

test('the largest disk moves twice where that is shorter', async () => {
  const solver = await solverFor(makePuzzle({ disks: 3, start: parsePosition('AAB'), target: parsePosition('BBA') }));
  expect(Array.from(solver.moves(), formatMove)).toEqual(['BC', 'AC', 'AB', 'CB', 'CA']);
});

test("a shape's moves are legal, and its guide and its seek agree with them, to 64 disks", async () => {
  const pairs = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { minLength: 1, maxLength: 64, size: 'max' });
  const property = fc.asyncProperty(pairs, fc.nat(1000), async (disks, thousandths) => {
    const puzzle = makePuzzle({
      disks: disks.length,
      start: disks.map(([rod]) => rod),
      target: disks.map(([, rod]) => rod),
    });
    const solver = await solverFor(puzzle);
    expect([solver.optimal, solver.positionAt(solver.par)]).toEqual([true, puzzle.target]);
    let at = (solver.par * BigInt(thousandths)) / 1000n;
    const tower = new TowerOfHanoi(puzzle, solver.positionAt(at));
    for (let steps = 0; steps < 20 && !tower.isSolved(); steps++) {
      expect(solver.movesLeft(tower.position)).toBe(solver.par - at++);
      expect(tower.move(...solver.bestMove(tower.position)).ok).toBe(true);
    }
    expect(tower.isSolved()).toBe(at === solver.par);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('only a shape has a target, and only on three rods under the classic rule', () => {
  const target = [0, 1];
  expect('target' in makePuzzle({ disks: 2 })).toBe(false);
  expect(makePuzzle({ ...makePuzzle({ disks: 2 }), target })).toMatchObject({ target, goal: 1 });
  for (const wrong of [{ rods: 4 }, { rule: 'cyclic' }, { target: [0] }, { target: [0, 3] }] as const) {
    expect(() => makePuzzle({ disks: 2, target, ...wrong })).toThrow(RangeError);
  }
  expect(() => scramble({ disks: 4, rods: 4, seed: 'a', shape: true })).toThrow(RangeError);
});

test.each([1, 2, 5, 64])('a dealt shape of %i disks takes at least half as many moves as the tower', (disks) => {
  for (const seed of 'abcdefgh') {
    const { start, target } = scramble({ disks, seed, shape: true });
    expect(2n * shapeDistance(start, target)).toBeGreaterThanOrEqual(2n ** BigInt(disks) - 1n);
    expect(scramble({ disks, seed, shape: true })).toMatchObject({ start, target });
  }
});
