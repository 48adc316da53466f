// The date by the player's own calendar, which can change while a page is open.
import { type ReadonlySignal, signal } from '@preact/signals';

/** A timer set for midnight would be wrong after sleep, or a change of time zone. */
const LOOK_EVERY_MS = 10_000;

const date = signal(readCalendar());

export const today: ReadonlySignal<string> = date;

/** For a decision that must not be some seconds out of date. */
export function todayNow(): string {
  date.value = readCalendar();
  return date.peek();
}

function readCalendar(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

setInterval(todayNow, LOOK_EVERY_MS);
document.addEventListener('visibilitychange', todayNow);
