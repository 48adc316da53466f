// A date gives the same puzzle for good: nothing here may change what it draws.
import { makePuzzle, type Puzzle } from '../puzzle/puzzle.ts';
import { seededRandom } from '../random.ts';
import { towerRod } from './methods.ts';
import { tableAtOnce } from './table/tables.ts';

const RODS = 4;
const GOAL = RODS - 1;
const LEAST_PAR = 12;
const MONTH_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** A four-rod scramble for a date such as `2027-01-15`. Its par is 12 or 13 on a Monday, and two more each day after. */
export function dailyPuzzle(date: string): Puzzle {
  const par = dailyPar(date);
  // Enough that many positions lie this far from the goal.
  const disks = par < 16 ? 6 : par < 20 ? 7 : 8;
  const table = tableAtOnce(RODS, disks);
  const random = seededRandom(`daily start ${date}`);
  while (true) {
    const start = Array.from({ length: disks }, () => random(RODS));
    const isScramble = start.at(-1) !== GOAL && towerRod(start) === undefined;
    if (isScramble && table.distance(start, GOAL) === par) return makePuzzle({ disks, rods: RODS, start });
  }
}

export function dailyPar(date: string): number {
  const weekday = weekdayOf(date);
  if (weekday === undefined) throw new RangeError('The date must be a day of the calendar, written as 2027-01-15.');
  return LEAST_PAR + 2 * weekday + seededRandom(`daily par ${date}`)(2);
}

export function isDate(text: string): boolean {
  return weekdayOf(text) !== undefined;
}

/** 0 for a Monday. Undefined if there is no such day. */
function weekdayOf(date: string): number | undefined {
  if (typeof date !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(date)) return undefined;
  const [year = 0, month = 0, day = 0] = date.split('-').map(Number);
  const lengths = MONTH_DAYS.map((days, index) => (index === 1 ? days + leapsBy(year) - leapsBy(year - 1) : days));
  if (year < 1 || day < 1 || day > (lengths[month - 1] ?? 0)) return undefined;
  const dayOfYear = lengths.slice(0, month - 1).reduce((sum, days) => sum + days, day);
  // The first day of the year 1 was a Monday.
  return (365 * (year - 1) + leapsBy(year - 1) + dayOfYear - 1) % 7;
}

/** The leap years up to and including this one. */
function leapsBy(year: number): number {
  return Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
}
