import { expect, test } from 'vitest';
import { addDays, isOver, longestStreakOf, mergeDays, streakOf } from '../../../client/web/pages/practice/days.ts';
import { formatRecordsFile, parseRecordsFile } from '../../../client/web/pages/practice/records-file.ts';

const day = (date: string, tries = [30], onTime = true, shown = false) => ({ date, tries, onTime, shown });

test('a streak runs over month ends and changes of the clock, and stands until a whole day is missed', () => {
  const days = Array.from({ length: 40 }, (_, index) => day(addDays('2028-02-25', index)));
  expect(days.at(-1).date).toBe('2028-04-04');
  const on = (today: string) => streakOf(days, today);
  expect(['2028-04-03', '2028-04-04', '2028-04-05', '2028-04-06'].map(on)).toEqual([40, 40, 40, 0]);
  const mendedLate = days.with(29, day(days[29].date, [30], false));
  expect([streakOf(mendedLate, '2028-04-04'), longestStreakOf(mendedLate)]).toEqual([10, 29]);
});

test('a day is over at par, after three tries, or once the route is shown', () => {
  const tries = [[], [24], [24, 21], [24, 20], [24, 22, 21]];
  expect(tries.map((some) => isOver(day('2027-01-15', some)))).toEqual([false, false, false, true, true]);
  expect(isOver(day('2027-01-15', [], false, true))).toBe(true);
});

test('days from another browser join the streak, keep the best tries, and change nothing twice', () => {
  const own = [day('2027-01-14', [30, 29]), day('2027-01-15', [24, 22], false)];
  const other = [day('2027-01-13'), day('2027-01-14', [30]), day('2027-01-15', [21])];
  const file = parseRecordsFile(formatRecordsFile([], other));
  const merged = mergeDays(own, file.daily);
  expect(merged).toEqual([own[0], other[2], other[0]]);
  expect(streakOf(merged, '2027-01-15')).toBe(3);
  expect(mergeDays(merged, file.daily)).toEqual(merged);
});

test('damaged days are counted and left out', () => {
  const bad = [null, 7, day('2027-02-30'), day('2027-01-15', [19]), day('2027-01-15', [30, 30, 30, 30])];
  const file = parseRecordsFile(formatRecordsFile([], [...bad, day('2027-01-15')]));
  expect(file).toEqual({ practice: [], daily: [day('2027-01-15')], unread: 5 });
});
