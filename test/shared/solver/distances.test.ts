import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makePuzzle, solverFor } from '../../../shared/index.ts';
import { everyPosition, KINDS, play, playAll, range, searchFromGoal, tower } from './reference.ts';

const SMALL: Record<number, number> = { 3: 7, 4: 6, 5: 5, 6: 5, 7: 4, 8: 4, 9: 4, 10: 4 };

describe.each(KINDS)('$rule on $rods rods', ({ rods, rule }) => {
  it('agrees with breadth-first search on every position of small puzzles, for every goal', async () => {
    for (const disks of range(1, SMALL[rods] ?? 0)) {
      const positions = everyPosition({ rods, disks });
      for (const goal of range(0, rods - 1)) {
        const puzzle = makePuzzle({ rods, disks, rule, goal });
        const distance = searchFromGoal(puzzle, goal);
        const solver = await solverFor(puzzle);
        const wrong = positions.filter((position) => {
          const left = distance(position);
          if (left === undefined || solver.movesLeft(position) !== BigInt(left)) return true;
          const move = solver.bestMove(position);
          const next = move && play(puzzle, position, move);
          return left === 0 ? move !== undefined : !next || distance(next) !== left - 1;
        });
        expect(wrong, `${disks} disks to rod ${goal}`).toEqual([]);
      }
    }
  });

  it('solves from every start in the fewest moves, and seeks to each of them', async () => {
    const disks = rods <= 4 ? 4 : rods <= 6 ? 3 : 2;
    for (const goal of range(0, rods - 1)) {
      const distance = searchFromGoal({ rods, disks, rule }, goal);
      for (const start of everyPosition({ rods, disks })) {
        const puzzle = makePuzzle({ rods, disks, rule, start, goal });
        const solver = await solverFor(puzzle);
        const positions = playAll(puzzle, solver.moves());
        expect([Number(solver.par), positions.length - 1]).toEqual([distance(start), distance(start)]);
        expect([solver.optimal, positions.at(-1)]).toEqual([true, tower(goal, disks)]);
        expect(positions.map((_, move) => solver.positionAt(BigInt(move)))).toEqual(positions);
      }
    }
  });

  // Only the true distance is 0 at the goal and elsewhere one more than the least a move away.
  it('is one more than from the best next position, at the largest exact size', async () => {
    const disks = rods === 3 ? 64 : rods === 4 ? 12 : 10;
    const rod = fc.integer({ min: 0, max: rods - 1 });
    const property = fc.asyncProperty(
      fc.array(rod, { minLength: disks, maxLength: disks }),
      rod,
      async (start, goal) => {
        fc.pre(start.some((other) => other !== goal));
        const puzzle = makePuzzle({ rods, disks, rule, start, goal });
        const solver = await solverFor(puzzle);
        const changes = range(0, rods - 1)
          .flatMap((from) => range(0, rods - 1).map((to) => play(puzzle, start, [from, to])))
          .filter((next) => next !== undefined)
          .map((next) => Number((solver.movesLeft(next) ?? -9n) - solver.par));
        expect(Math.min(...changes)).toBe(-1);
        for (const move of [0n, solver.par / 3n, solver.par - 1n]) {
          const position = solver.positionAt(move);
          const best = solver.bestMove(position);
          expect(solver.movesLeft(position)).toBe(solver.par - move);
          expect(best && play(puzzle, position, best)).toEqual(solver.positionAt(move + 1n));
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

it('agrees with breadth-first search when there are disks enough to fill every one of 7 rods', async () => {
  const puzzle = makePuzzle({ rods: 7, disks: 6, goal: 2 });
  const distance = searchFromGoal(puzzle, puzzle.goal);
  const solver = await solverFor(puzzle);
  expect(everyPosition(puzzle).filter((at) => Number(solver.movesLeft(at)) !== distance(at))).toEqual([]);
});

it('finds that one cyclic slip can waste 2,121 moves at 8 disks', async () => {
  const puzzle = makePuzzle({ disks: 8, rule: 'cyclic' });
  const solver = await solverFor(puzzle);
  const wastes = everyPosition(puzzle).flatMap((position) =>
    [0, 1, 2].map((from) => {
      const next = play(puzzle, position, [from, (from + 1) % 3]);
      return next ? 1 + Number(solver.movesLeft(next)) - Number(solver.movesLeft(position)) : 0;
    }),
  );
  expect(Math.max(...wastes)).toBe(2121);
});

describe('beyond the tables', () => {
  it('knows the finished tower, and other towers only where the answer is proven', async () => {
    const four = await solverFor(makePuzzle({ rods: 4, disks: 13 }));
    const five = await solverFor(makePuzzle({ rods: 5, disks: 11 }));
    expect([four.movesLeft(tower(3, 13)), four.bestMove(tower(3, 13))]).toEqual([0n, undefined]);
    expect([five.movesLeft(tower(4, 11)), five.bestMove(tower(4, 11))]).toEqual([0n, undefined]);
    expect([four.movesLeft(tower(1, 13)), four.bestMove(tower(0, 13))]).toEqual([97n, [...four.moves()][0]]);
    expect([five.movesLeft(tower(0, 11)), five.bestMove(tower(0, 11))]).toEqual([undefined, undefined]);
    expect([four.movesLeft(four.positionAt(9n)), four.bestMove(four.positionAt(9n))]).toEqual([undefined, undefined]);
  });
});
