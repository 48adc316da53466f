// What became of each daily puzzle, and the streak. A date is a day of the player's own calendar, as `2027-01-15`.
import { dailyPar, isDate } from '../../../../shared/solver/daily.ts';

export const MOST_TRIES = 3;
const DAY_MS = 24 * 60 * 60 * 1000;

export interface Day {
  readonly date: string;
  /** The moves of each finished try. */
  readonly tries: readonly number[];
  /** It was finished in time to count for the streak. */
  readonly onTime: boolean;
  /** The player asked for a best route, and so has no tries left. */
  readonly shown: boolean;
}

export function dayOf(days: readonly Day[], date: string): Day {
  return days.find((day) => day.date === date) ?? { date, tries: [], onTime: false, shown: false };
}

export function isOver({ date, tries, shown }: Day): boolean {
  return shown || tries.length >= MOST_TRIES || tries.includes(dailyPar(date));
}

/** Counted in UTC, where no day is shorter or longer than another. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** It stands until a whole day has been missed. Someone who has flown west may have played tomorrow's already. */
export function streakOf(days: readonly Day[], today: string): number {
  const kept = keptDates(days);
  const last = [1, 0, -1].map((offset) => addDays(today, offset)).find((date) => kept.has(date));
  return last === undefined ? 0 : runUpTo(kept, last);
}

export function longestStreakOf(days: readonly Day[]): number {
  const kept = keptDates(days);
  return Math.max(0, ...[...kept].filter((date) => !kept.has(addDays(date, 1))).map((date) => runUpTo(kept, date)));
}

function keptDates(days: readonly Day[]): Set<string> {
  return new Set(days.filter(({ onTime }) => onTime).map(({ date }) => date));
}

function runUpTo(kept: ReadonlySet<string>, last: string): number {
  let length = 0;
  while (kept.has(addDays(last, -length))) length++;
  return length;
}

/** Each day keeps the tries that did best. Own days keep their places, and merging the same again changes nothing. */
export function mergeDays(own: readonly Day[], others: readonly Day[]): Day[] {
  const byDate = new Map(own.map((day) => [day.date, day]));
  for (const day of others) {
    const old = byDate.get(day.date) ?? day;
    const [oldBest, best] = [Math.min(...old.tries), Math.min(...day.tries)];
    const { tries } = best < oldBest || (best === oldBest && day.tries.length > old.tries.length) ? day : old;
    byDate.set(day.date, { date: day.date, tries, onTime: old.onTime || day.onTime, shown: old.shown || day.shown });
  }
  return [...byDate.values()];
}

/** Undefined for anything that only claims to be a day. */
export function readDay(stored: Partial<Day> | null): Day | undefined {
  const { date = '', tries, onTime, shown } = stored ?? {};
  if (!isDate(date) || !Array.isArray(tries) || tries.length > MOST_TRIES) return undefined;
  if (!tries.every((moves) => Number.isSafeInteger(moves) && moves >= dailyPar(date))) return undefined;
  return { date, tries, onTime: onTime === true && tries.length > 0, shown: shown === true };
}
