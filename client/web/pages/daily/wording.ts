import { plural, t } from '@lingui/core/macro';
import { dailyPar } from '../../../../shared/solver/daily.ts';
import { LANGUAGE } from '../../language/format.ts';
import type { Day } from '../practice/days.ts';

const DAY: Intl.DateTimeFormatOptions = { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' };

/** With its year, unless that is today's. */
export function formatDate(date: string, today: string): string {
  const year = date.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric';
  return new Date(date).toLocaleDateString(LANGUAGE === 'en' ? 'en-GB' : LANGUAGE, { ...DAY, year });
}

/** `+4` or `par`. */
export function describeTry(moves: number, par: number): string {
  return moves === par ? t({ message: 'par', context: 'the best possible, as in golf' }) : `+${moves - par}`;
}

/** `+4, +1, par` */
export function describeTries({ date, tries }: Day): string {
  return tries.map((moves) => describeTry(moves, dailyPar(date))).join(', ');
}

export function describeStreak(days: number): string {
  return t`Streak: ${plural(days, { one: '# day', other: '# days' })}`;
}

/** For a chat. It has counts alone, and so gives nothing of the route away. */
export function shareText(day: Day, streak: number, today: string, link: string): string {
  const [date, par, tries] = [formatDate(day.date, today), dailyPar(day.date), describeTries(day)];
  const lines = [t`Hanoi Live, ${date}`, t`Best possible ${par}. My tries: ${tries}`];
  return [...lines, ...(day.onTime && streak > 1 ? [describeStreak(streak)] : []), link].join('\n');
}
