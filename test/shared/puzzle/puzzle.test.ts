import { describe, expect, it } from 'vitest';
import { makePuzzle } from '../../../shared/index.ts';
import {
  formatMove,
  formatPosition,
  formatRod,
  parseMove,
  parsePosition,
  parseRod,
} from '../../../shared/puzzle/notation.ts';

describe('makePuzzle', () => {
  it('is the classic tower from the first rod to the last, unless told otherwise', () => {
    expect(makePuzzle({ disks: 2 })).toEqual({ rods: 3, disks: 2, rule: 'classic', start: [0, 0], goal: 2 });
    expect(makePuzzle({ disks: 64, rods: 10 }).goal).toBe(9);
    const puzzle = { rods: 3, disks: 2, rule: 'cyclic', start: [2, 1], goal: 0 } as const;
    expect(makePuzzle(puzzle)).toEqual(puzzle);
  });

  it('cannot be changed afterwards, even through the list it was given', () => {
    const start = [0, 1];
    const puzzle = makePuzzle({ disks: 2, start });
    start[0] = 2;
    expect([puzzle.start, Object.isFrozen(puzzle), Object.isFrozen(puzzle.start)]).toEqual([[0, 1], true, true]);
  });

  it.each([
    [
      'The number of disks must be a whole number from 1 to 64.',
      ['"disks":0', '"disks":65', '"disks":2.5', '"disks":"2"', '"disks":null'],
    ],
    ['The number of rods must be a whole number from 3 to 10.', ['"rods":2', '"rods":11', '"rods":3.5', '"rods":"3"']],
    ['The rule must be classic, adjacent or cyclic.', ['"rule":"magnetic"', '"rule":null']],
    ['The cyclic rule is played on 3 rods only.', ['"rule":"cyclic","rods":4']],
    ['The adjacent rule is played on 3 rods only.', ['"rule":"adjacent","rods":10']],
    ['The goal must be one of the 3 rods, counted from 0.', ['"goal":3', '"goal":-1', '"goal":"C"']],
    [
      'The start must name one rod for each disk: 2 in all, smallest disk first.',
      ['"start":[0]', '"start":[0,0,0]', '"start":"AA"'],
    ],
    [
      "The start may use only the puzzle's 3 rods, counted from 0.",
      ['"start":[0,3]', '"start":[0.5,0]', '"start":[0,null]'],
    ],
  ])('says: %s', (message, faults) => {
    for (const fault of faults)
      expect(() => makePuzzle(JSON.parse(`{"disks":2,${fault}}`)), fault).toThrow(new RangeError(message));
  });

  it('refuses a start with holes in it', () => {
    expect(() => makePuzzle({ disks: 2, start: new Array(2) })).toThrow(RangeError);
  });
});

it('writes rods as letters, and reads them back', () => {
  expect([formatRod(9), formatMove([2, 0]), formatPosition([0, 0, 1, 2])]).toEqual(['J', 'CA', 'AABC']);
  expect([parseRod('J'), parseMove('CA'), parsePosition('AABC')]).toEqual([9, [2, 0], [0, 0, 1, 2]]);
});
