import { t } from '@lingui/core/macro';
import { isDate } from '../../../../shared/solver/daily.ts';
import { HOME_PATH } from '../../paths.ts';
import { Query } from '../../ui/query.ts';

export const DAILY_PATH = `${HOME_PATH}daily`;

/** Today's has no date, so that it also opens for someone whose calendar is a day behind. */
export function dailyPath(date: string, today: string): string {
  return date === today ? DAILY_PATH : `${DAILY_PATH}?date=${date}`;
}

export function dateIn(url: string): string | undefined {
  return new Query(new URL(url, location.origin).search).text('date');
}

/** Why this date cannot be played, if it cannot. */
export function faultOf(date: string, today: string): readonly [heading: string, text: string] | undefined {
  if (!isDate(date)) {
    return [t`This puzzle link does not work`, t`Its “date” must be a day of the calendar, such as ${today}.`];
  }
  return date > today
    ? [t`Not yet`, t`That day has not come yet where you are. Its puzzle opens at midnight.`]
    : undefined;
}
