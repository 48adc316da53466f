import { expect, test } from 'vitest';
import { makePuzzle, scramble, solverFor } from '../../../shared/index.ts';
import { parseMove } from '../../../shared/puzzle/notation.ts';
import { wrongRod } from '../../../shared/solver/wrong-rod.ts';

const four = makePuzzle({ disks: 4 });
const after = (moves: string, puzzle = four) => wrongRod(puzzle, moves.split(' ').map(parseMove));

test('a beginner who starts the wrong way round is told once a tower is rising, and until it is put right', () => {
  expect(after('AC')).toBeUndefined();
  expect(after('AC AB')).toBeUndefined();
  expect(after('AC AB CB')).toEqual({ disk: 2, rod: 1, belongsOn: 2 });
  expect(after('AC AB CB AC')).toEqual({ disk: 3, rod: 2, belongsOn: 1 });
  expect(after('AC AB CB AC BA BC AC AB')).toEqual({ disk: 4, rod: 1, belongsOn: 2 });
  expect(after('AC AB CB AC BC BA CA')).toMatchObject({ disk: 3 });
  expect(after('AC AB CB AC BC BA CA CB')).toBeUndefined();
});

test('best play is never on the wrong rod, from a tower or a scramble', async () => {
  for (const puzzle of [four, ...['a', 'b', 'c', 'd'].map((seed) => scramble({ disks: 6, seed }))]) {
    const moves = [...(await solverFor(puzzle)).moves()];
    expect(moves.flatMap((_, index) => wrongRod(puzzle, moves.slice(0, index + 1)) ?? [])).toEqual([]);
  }
});

test('with a fourth rod there is no one right rod, so nothing is said', () => {
  expect(after('AC AB CB AC', makePuzzle({ disks: 4, rods: 4 }))).toBeUndefined();
});
