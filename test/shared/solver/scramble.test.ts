import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { scramble, solverFor } from '../../../shared/index.ts';
import { formatPosition } from '../../../shared/puzzle/notation.ts';
import { maxExactDisks, towerPar } from '../../../shared/solver/par.ts';
import { prepareSolver } from '../../../shared/solver/solver-for.ts';
import { everyPosition, KINDS, range, searchFromGoal } from './reference.ts';

const seeds = (count: number) => range(1, count).map((index) => `seed ${index}`);

describe.each(KINDS)('$rule on $rods rods', ({ rods, rule }) => {
  it('takes from half of the tower’s par to all of it, at every size', async () => {
    await prepareSolver({ rods, disks: maxExactDisks(rods) });
    for (const disks of range(1, maxExactDisks(rods))) {
      const most = towerPar({ rods, disks, rule });
      const puzzles = seeds(disks <= 12 ? 100 : 5).map((seed) => scramble({ rods, disks, rule, seed }));
      const pars = await Promise.all(puzzles.map(async (puzzle) => (await solverFor(puzzle)).par));
      expect(
        pars.filter((par) => 2n * par < most || par > most),
        `${disks} disks`,
      ).toEqual([]);
      expect(puzzles[0]).toMatchObject({ rods, disks, rule, goal: rods - 1 });
      if (disks > 1) expect(puzzles.filter(({ start }) => new Set(start).size === 1)).toEqual([]);
    }
  });

  it('seldom repeats itself', () => {
    const starts = seeds(200).map((seed) => formatPosition(scramble({ rods, disks: 8, rule, seed }).start));
    expect(new Set(starts).size).toBeGreaterThan(185);
  });
});

it.each(['classic', 'adjacent', 'cyclic'] as const)('draws evenly from the whole band under the %s rule', (rule) => {
  const size = { rods: 3, disks: 3, rule };
  const distance = searchFromGoal(size, 2);
  const most = Number(towerPar(size));
  const band = everyPosition(size).filter((position) => {
    const left = distance(position) ?? 0;
    return 2 * left >= most && left <= most && new Set(position).size > 1;
  });
  const drawn = seeds(band.length * 200).map((seed) => formatPosition(scramble({ ...size, seed }).start));
  expect(new Set(drawn)).toEqual(new Set(band.map(formatPosition)));
  const counts = band.map((position) => drawn.filter((start) => start === formatPosition(position)).length);
  expect(counts.filter((count) => count < 150 || count > 250)).toEqual([]);
});

describe('a seed', () => {
  it.each([
    [{ disks: 8, seed: 'hanoi' }, 'CCCCAACA'],
    [{ disks: 8, seed: '' }, 'ABCBCCAA'],
    [{ disks: 7, rule: 'adjacent', seed: 'Hà Nội 🗼' }, 'CCBAAAA'],
    [{ disks: 8, rule: 'cyclic', seed: '2' }, 'BBBACBBB'],
    [{ disks: 12, rods: 4, seed: 'hanoi' }, 'CCABBACDCCDB'],
    [{ disks: 10, rods: 10, seed: 'hanoi' }, 'AIEFBCIBGC'],
  ] as const)('gives the same puzzle for good: %j', (options, start) => {
    expect(formatPosition(scramble(options).start)).toBe(start);
  });

  it('gives the same puzzle for good at every size', () => {
    const starts = KINDS.flatMap((kind) =>
      range(1, maxExactDisks(kind.rods)).flatMap((disks) =>
        seeds(3).map((seed) => scramble({ ...kind, disks, seed }).start),
      ),
    );
    expect(createHash('sha256').update(starts.map(formatPosition).join()).digest('hex').slice(0, 16)).toBe(
      '21849d94182c480d',
    );
  });

  it('is the same however its accents were typed', () => {
    expect(scramble({ disks: 20, seed: 'caf\u00e9' })).toEqual(scramble({ disks: 20, seed: 'cafe\u0301' }));
  });
});

it('says what is allowed', () => {
  expect(() => scramble({ disks: 13, rods: 4, seed: 'a' })).toThrow(
    new RangeError('A scramble on 4 rods can have at most 12 disks.'),
  );
  expect(() => scramble({ disks: 11, rods: 9, seed: 'a' })).toThrow(
    new RangeError('A scramble on 9 rods can have at most 10 disks.'),
  );
  expect(() => scramble({ disks: 3, rods: 4, rule: 'cyclic', seed: 'a' })).toThrow('3 rods only');
  expect(() => scramble({ disks: 0, seed: 'a' })).toThrow('from 1 to 64');
  expect(() => scramble(JSON.parse('{"disks":3,"seed":7}'))).toThrow(new RangeError('The seed must be a string.'));
});
