import { describe, expect, it, vi } from 'vitest';
import { makePuzzle } from '../../../shared/index.ts';
import { nextTurn } from '../../../shared/solver/next-turn.ts';
import { maxExactDisks, towerPar } from '../../../shared/solver/par.ts';
import { prepareSolver, readySolver } from '../../../shared/solver/solver-for.ts';
import { Ranking } from '../../../shared/solver/table/ranking.ts';
import { builtTable } from '../../../shared/solver/table/tables.ts';
import { everyPosition, range, tower } from './reference.ts';

/** An engine that has built nothing yet, and a count of the searches that it begins. */
async function freshEngine() {
  vi.resetModules();
  const { Search } = await import('../../../shared/solver/table/search.ts');
  const advance = vi.spyOn(Search.prototype, 'advance');
  const searches = () => new Set(advance.mock.contexts).size;
  return { ...(await import('../../../shared/solver/solver-for.ts')), advance, searches };
}

describe('ranking', () => {
  it('numbers positions without gaps', () => {
    const ranking = new Ranking(5, 6);
    const ranks = new Set(everyPosition(ranking).map((position) => ranking.rank(position, 3)));
    expect([...ranks].sort((a, b) => a - b)).toEqual(range(0, ranking.count - 1));
  });

  it('shrinks ten disks to the counts of set partitions', () => {
    expect([new Ranking(4, 10).count, new Ranking(10, 10).count]).toEqual([175_275, 678_569]);
  });
});

// Scrambles and towerPar rely on both facts, and use no table.
it.each(range(4, 10))('on %i rods a tower takes Frame–Stewart’s moves, and no position takes more', async (rods) => {
  await prepareSolver({ rods, disks: maxExactDisks(rods) });
  for (const disks of range(1, maxExactDisks(rods))) {
    const puzzle = makePuzzle({ rods, disks });
    const distances = builtTable(rods, disks)?.distances.subarray(0, new Ranking(rods, disks).count);
    expect(readySolver(puzzle).par).toBe(towerPar(puzzle));
    expect(distances?.reduce((most, distance) => Math.max(most, distance))).toBe(Number(towerPar(puzzle)));
  }
});

describe('preparing', () => {
  it('builds a table once for concurrent callers, and reuses it for other goals and fewer disks', async () => {
    const { solverFor, searches } = await freshEngine();
    await Promise.all(range(0, 3).map((goal) => solverFor(makePuzzle({ rods: 4, disks: 8, goal }))));
    expect((await solverFor(makePuzzle({ rods: 4, disks: 5 }))).par).toBe(13n);
    expect(searches()).toBe(1);
  });

  it('keeps earlier solvers right when a larger table takes over', async () => {
    const { solverFor } = await freshEngine();
    const small = await solverFor(makePuzzle({ rods: 4, disks: 4 }));
    const large = await solverFor(makePuzzle({ rods: 4, disks: 7 }));
    expect([small.movesLeft(tower(1, 4)), large.par]).toEqual([9n, 25n]);
  });

  it('does not keep a small puzzle waiting behind a large one', async () => {
    const { prepareSolver, readySolver } = await freshEngine();
    const finished: number[] = [];
    await Promise.all([10, 3].map((disks) => prepareSolver({ rods: 4, disks }).then(() => finished.push(disks))));
    expect([finished, readySolver(makePuzzle({ rods: 4, disks: 10 })).par]).toEqual([[3, 10], 49n]);
  });

  it('builds nothing for three rods, beyond the tables, for an impossible size or for a refused method', async () => {
    const { prepareSolver, solverFor, searches } = await freshEngine();
    const sizes = [
      [3, 64],
      [4, 13],
      [5, 11],
      [11, 3],
      [4, 0],
      [4, -1],
      [4.5, 3],
      [4, 2.5],
      [Number.NaN, 3],
    ] as const;
    for (const [rods, disks] of sizes) await prepareSolver({ rods, disks });
    await expect(
      solverFor(makePuzzle({ rods: 4, disks: 2, start: [0, 1] }), { method: 'iterative' }),
    ).rejects.toThrow();
    expect(searches()).toBe(0);
  });

  it('tells a caller who skipped it', async () => {
    const { readySolver } = await freshEngine();
    expect(() => readySolver(makePuzzle({ rods: 4, disks: 3 }))).toThrow('await prepareSolver first');
  });

  it('lets the event loop turn between any two slices, even of different tables', async () => {
    const { prepareSolver, advance } = await freshEngine();
    const slicesSeen = new Set<number>();
    let watcher = setImmediate(function watch() {
      slicesSeen.add(advance.mock.calls.length);
      watcher = setImmediate(watch);
    });
    await Promise.all([4, 5, 6].map((rods) => prepareSolver({ rods, disks: 8 })));
    await nextTurn();
    clearImmediate(watcher);
    expect(advance.mock.calls.length).toBeGreaterThan(30);
    expect(range(1, advance.mock.calls.length).filter((count) => !slicesSeen.has(count))).toEqual([]);
  });
});
