import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { type Move, makePuzzle, solverFor } from '../../../shared/index.ts';
import { formatMove } from '../../../shared/puzzle/notation.ts';
import { METHODS } from '../../../shared/solver/solver.ts';
import { formulaTimeline, methodsFor } from '../../../shared/solver/timeline.ts';
import { KINDS, playAll, range, searchFromGoal, take, tower } from './reference.ts';

function textbook(disks: number, from: number, to: number, via: number): Move[] {
  return disks === 0 ? [] : [...textbook(disks - 1, from, via, to), [from, to], ...textbook(disks - 1, via, to, from)];
}

const spell = (moves: Iterable<Move>) => Array.from(moves, formatMove).join(' ');

describe.each(KINDS)('$rule on $rods rods', ({ rods, rule }) => {
  it('moves a tower between any rods by every method on offer, and says truly whether that was optimal', async () => {
    const ends = [...new Set([0, 1, rods - 2, rods - 1])];
    for (const disks of range(1, rods <= 5 ? 5 : 3)) {
      for (const goal of ends) {
        const distance = searchFromGoal({ rods, disks, rule }, goal);
        for (const from of ends) {
          const puzzle = makePuzzle({ rods, disks, rule, start: tower(from, disks), goal });
          for (const method of methodsFor(puzzle)) {
            const solver = await solverFor(puzzle, { method });
            const positions = playAll(puzzle, solver.moves());
            expect([solver.method, positions.at(-1)]).toEqual([method, tower(goal, disks)]);
            expect(solver.par).toBe(BigInt(positions.length - 1));
            expect(solver.optimal).toBe(positions.length - 1 === distance(puzzle.start));
            expect(Number(solver.movesLeft(puzzle.start))).toBe(distance(puzzle.start));
            expect(positions.map((_, move) => solver.positionAt(BigInt(move)))).toEqual(positions);
          }
        }
      }
    }
  });

  it('streams and seeks 64 disks by every method, with the same moves from the formula alone', async () => {
    const puzzle = makePuzzle({ rods, disks: 64, rule });
    for (const method of methodsFor(puzzle)) {
      const solver = await solverFor(puzzle, { method });
      const moves = take(solver.moves(), 20_000);
      const positions = playAll(puzzle, moves);
      for (let move = 0; move < positions.length; move += 37) expect(solver.positionAt(move)).toEqual(positions[move]);
      if (solver.par < 20_000n)
        expect([moves.length, positions.at(-1)]).toEqual([Number(solver.par), tower(rods - 1, 64)]);
      expect(solver.positionAt(solver.par)).toEqual(tower(rods - 1, 64));
      const formula = formulaTimeline(puzzle, solver.method);
      expect([formula?.length, spell(take(formula?.moves() ?? [], 20_000))]).toEqual([solver.par, spell(moves)]);
    }
  });
});

describe('the textbook methods', () => {
  it.each(['recursive', 'iterative'] as const)(
    '%s makes the moves of the recursion, on one spare rod',
    async (method) => {
      for (const disks of range(1, 10)) {
        const three = await solverFor(makePuzzle({ disks, start: tower(2, disks), goal: 1 }), { method });
        const five = await solverFor(makePuzzle({ disks, rods: 5 }), { method });
        expect(spell(three.moves())).toBe(spell(textbook(disks, 2, 1, 0)));
        expect(spell(five.moves())).toBe(spell(textbook(disks, 0, 4, 1)));
      }
    },
  );

  it('agree far past 2^53 moves', async () => {
    const puzzle = makePuzzle({ disks: 64 });
    const recursive = await solverFor(puzzle, { method: 'recursive' });
    const iterative = await solverFor(puzzle, { method: 'iterative' });
    expect(recursive.positionAt(2n ** 63n)).toEqual([...tower(1, 63), 2]);
    for (const power of range(0, 40)) {
      const move = 3n ** BigInt(power);
      expect(iterative.positionAt(move)).toEqual(recursive.positionAt(move));
    }
  });
});

describe('Frame–Stewart', () => {
  it('stands in for the shortest way beyond the tables, and is proven only on four rods', async () => {
    const sizes = [
      [4, 12, 'shortest', true],
      [4, 13, 'frame-stewart', true],
      [4, 64, 'frame-stewart', true],
      [5, 10, 'shortest', true],
      [5, 11, 'frame-stewart', false],
      [10, 64, 'frame-stewart', false],
    ] as const;
    for (const [rods, disks, method, optimal] of sizes) {
      expect(await solverFor(makePuzzle({ rods, disks }))).toMatchObject({ method, optimal });
    }
    expect(await solverFor(makePuzzle({ rods: 5, disks: 20, goal: 0 }))).toMatchObject({ par: 0n, optimal: true });
  });

  it('breaks ties as it always has, since stored runs and links depend on it', () => {
    const movesOf = (rods: number, disks: number) =>
      spell(formulaTimeline(makePuzzle({ rods, disks }), 'frame-stewart')?.moves() ?? []);
    // Parking one disk and parking two both take nine moves.
    expect(movesOf(4, 4)).toBe('AB AD AC DC AD CA CD AD BD');
    const all = range(4, 10).flatMap((rods) => range(1, 64).map((disks) => movesOf(rods, disks)));
    expect(createHash('sha256').update(all.join()).digest('hex').slice(0, 16)).toBe('6b2610e813e95e92');
  });
});

describe('choosing a method', () => {
  const scattered = (disks: number) => [1, ...tower(0, disks - 1)];
  const cases = [
    [{ disks: 3 }, METHODS],
    [{ disks: 30, rods: 6 }, METHODS],
    [{ disks: 3, rule: 'cyclic' }, ['shortest', 'recursive']],
    [{ disks: 3, rule: 'adjacent' }, ['shortest', 'recursive']],
    [{ disks: 3, start: scattered(3) }, ['shortest']],
    [{ disks: 3, rule: 'cyclic', start: scattered(3) }, ['shortest']],
    [{ disks: 5, rods: 4, start: scattered(5) }, ['shortest']],
    [{ disks: 13, rods: 4, start: scattered(13) }, []],
  ] as const;

  it.each(cases)('offers for %j just what the solver accepts', async (options, offered) => {
    const puzzle = makePuzzle(options);
    expect(methodsFor(puzzle)).toEqual(offered);
    for (const method of METHODS.filter((other) => !methodsFor(puzzle).includes(other))) {
      await expect(solverFor(puzzle, { method })).rejects.toThrow(RangeError);
      expect(() => formulaTimeline(puzzle, method)).toThrow(RangeError);
    }
  });

  it.each([
    [
      { disks: 11, rods: 5, start: scattered(11) },
      'shortest',
      'With more than 10 disks on 5 rods, the start must be a full tower on one rod.',
    ],
    [
      { disks: 3, start: scattered(3) },
      'recursive',
      'From a start that is not a full tower the method must be shortest.',
    ],
    [{ disks: 3, rule: 'cyclic' }, 'iterative', 'Under the cyclic rule the method must be shortest or recursive.'],
    [
      { disks: 3, rule: 'cyclic', start: scattered(3) },
      'iterative',
      'From a start that is not a full tower the method must be shortest.',
    ],
  ] as const)('says what is allowed for %j by %s', async (options, method, message) => {
    await expect(solverFor(makePuzzle(options), { method })).rejects.toThrow(new RangeError(message));
  });

  it('has no formula for the shortest way on four rods', () => {
    expect(formulaTimeline(makePuzzle({ rods: 4, disks: 5 }), 'shortest')).toBeUndefined();
  });
});
