import { expect, test } from 'vitest';
import { dailyPuzzle, solverFor } from '../../../shared/index.ts';
import { formatPosition } from '../../../shared/puzzle/notation.ts';
import { dailyPar } from '../../../shared/solver/daily.ts';

test('a date gives the same puzzle for good', () => {
  const dates = ['2027-01-11', '2027-01-13', '2027-01-15', '2027-01-17', '2028-02-29', '0001-01-01', '9999-12-31'];
  expect(dates.map((date) => `${formatPosition(dailyPuzzle(date).start)} ${dailyPar(date)}`)).toMatchInlineSnapshot(`
    [
      "DCAAAB 12",
      "DCBCDAB 17",
      "AAAAADDB 20",
      "CDCBADBB 24",
      "DDAABA 14",
      "DCBBBA 12",
      "DAAADACB 20",
    ]
  `);
  expect(Object.keys(dailyPuzzle('2027-01-15'))).toEqual(['rods', 'disks', 'rule', 'start', 'goal']);
});

test('for ten years, par is exact and rises from 12 on a Monday to 25 on a Sunday, and starts seldom come again', async () => {
  const starts = new Set<string>();
  const pars = new Set<number>();
  for (let index = 0; index < 3653; index++) {
    const day = new Date(Date.UTC(2026, 0, 1 + index));
    const date = day.toISOString().slice(0, 10);
    const puzzle = dailyPuzzle(date);
    const par = Number((await solverFor(puzzle)).par);
    expect([puzzle.rods, puzzle.goal, par, (par - 12) >> 1]).toEqual([4, 3, dailyPar(date), (day.getUTCDay() + 6) % 7]);
    expect(new Set(puzzle.start).size).toBeGreaterThan(1);
    starts.add(formatPosition(puzzle.start));
    pars.add(par);
  }
  expect(pars.size).toBe(14);
  expect(starts.size).toBeGreaterThan(3653 * 0.85);
});

test.each([
  '2027-02-29',
  '2100-02-29',
  '2027-13-01',
  '2027-00-10',
  '2027-04-31',
  '2027-01-00',
  '0000-01-01',
  '2027-1-5',
  '2027-01-15T00:00',
  '2027-01-15\n',
  '',
  20_270_115,
  undefined,
  new Date(0),
])('%o is refused', (date) => {
  expect(() => dailyPuzzle(date)).toThrow(
    new RangeError('The date must be a day of the calendar, written as 2027-01-15.'),
  );
});
