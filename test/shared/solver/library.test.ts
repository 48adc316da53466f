import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as library from '../../../shared/index.ts';
import { type Move, makePuzzle, solverFor, TowerOfHanoi } from '../../../shared/index.ts';
import { scriptedTimeline } from '../../../shared/solver/timeline.ts';
import { playAll, take } from './reference.ts';

const SOLVERS = [
  [{ disks: 3 }, 'shortest'],
  [{ disks: 3 }, 'iterative'],
  [{ disks: 4, rods: 4 }, 'shortest'],
  [{ disks: 14, rods: 4 }, 'frame-stewart'],
] as const;

it('exports only what is promised', () => {
  expect(Object.keys(library).sort()).toEqual([
    'Disk',
    'Rod',
    'TowerOfHanoi',
    'checkSolution',
    'dailyPuzzle',
    'makePuzzle',
    'scramble',
    'solverFor',
  ]);
});

describe.each(SOLVERS)('a solver for %j by %s', (options, method) => {
  const puzzle = makePuzzle(options);

  it('starts afresh for each reader, and stays finished', async () => {
    const solver = await solverFor(puzzle, { method });
    take(solver.moves(), 2);
    const tower = new TowerOfHanoi(puzzle);
    const moves = solver.moves();
    for (const [from, to] of moves) expect(tower.move(from, to).ok).toBe(true);
    expect([tower.isSolved(), [...moves]]).toEqual([true, []]);
  });

  it('hands out nothing that could be changed', async () => {
    const solver = await solverFor(puzzle, { method });
    const values = [solver, solver.puzzle, solver.bestMove(puzzle.start), solver.positionAt(1n), ...solver.moves()];
    expect(values.filter((value) => value === undefined || !Object.isFrozen(value))).toEqual([]);
  });

  it('refuses a move number outside the solution', async () => {
    const solver = await solverFor(puzzle, { method });
    const refusal = new RangeError(`The move number must be a whole number from 0 to ${solver.par}.`);
    for (const move of [-1n, solver.par + 1n, 1.5, Number.NaN]) expect(() => solver.positionAt(move)).toThrow(refusal);
  });

  it('refuses a position from another puzzle', async () => {
    const solver = await solverFor(puzzle, { method });
    for (const position of [[0], puzzle.start.with(0, puzzle.rods), puzzle.start.with(1, -1)]) {
      expect(() => solver.movesLeft(position)).toThrow(RangeError);
      expect(() => solver.bestMove(position)).toThrow(RangeError);
    }
  });
});

it('refuses a move number that has lost its last digits', async () => {
  const solver = await solverFor(makePuzzle({ disks: 64 }));
  expect(() => solver.positionAt(2 ** 60)).toThrow('a bigint above 2^53');
});

it('rejects an invalid puzzle or an unknown method, as plain JavaScript may pass them', async () => {
  const puzzle = makePuzzle({ disks: 3 });
  await expect(solverFor({ ...puzzle, rods: 11 })).rejects.toThrow('from 3 to 10');
  await expect(solverFor({ ...puzzle, start: [0] })).rejects.toThrow('3 in all');
  await expect(solverFor(puzzle, JSON.parse('{"method":"fast"}'))).rejects.toThrow(
    new RangeError('The method must be shortest, recursive, iterative or frame-stewart.'),
  );
});

describe('a scripted timeline', () => {
  const puzzle = makePuzzle({ disks: 10 });

  it.each([0, 1, 255, 256, 257, 1023])('seeks to each of %i moves, solved or not', async (count) => {
    const moves = [...(await solverFor(puzzle)).moves()].slice(0, count);
    const timeline = scriptedTimeline(puzzle, moves);
    const positions = playAll(puzzle, moves);
    expect([timeline.length, [...timeline.moves()]]).toEqual([BigInt(count), moves]);
    expect(positions.map((_, move) => timeline.positionAt(BigInt(move)))).toEqual(positions);
    expect(() => timeline.positionAt(BigInt(count + 1))).toThrow(RangeError);
  });

  it('names the first illegal move', () => {
    const move: Move = [0, 2];
    expect(() => scriptedTimeline(puzzle, [move, move])).toThrow(
      new RangeError('Move 2 is illegal. Disk 2 cannot go on the smaller disk 1.'),
    );
  });
});

describe('what browsers load', () => {
  function importsOf(file: URL, found = new Set<string>()): string[] {
    found.add(file.href);
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/from '(\..*)'/g)) {
      const imported = new URL(String(path), file);
      if (!found.has(imported.href)) importsOf(imported, found);
    }
    return [...found];
  }

  const importsTables = (name: string) =>
    importsOf(new URL(`../../../shared/solver/${name}.ts`, import.meta.url)).some((href) =>
      href.includes('/solver/table/'),
    );

  it('brings in the tables only with the solver', () => {
    expect(['par', 'timeline', 'scramble', 'solver-for'].filter(importsTables)).toEqual(['solver-for']);
  });
});
