// What this browser remembers of practice, as signals that follow other tabs too.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Kind } from '../../share/puzzle-kind.ts';
import { isLasting, load, save, watchOtherTabs } from '../../ui/storage.ts';
import { type Day, dayOf, mergeDays, readDay } from './days.ts';
import { formatLines, parseLines } from './lines.ts';
import {
  type Bests,
  type Feat,
  formatRecords,
  mergeRecords,
  parseRecords,
  type Result,
  withResult,
} from './records.ts';

const RECORDS = 'practice:records';
const DAYS = 'practice:days';
const QUIET = 'practice:quiet';

export function remembered(
  key: string,
): readonly [ReadonlySignal<string | undefined>, (text: string | undefined) => void] {
  const value = signal(load(key));
  watchOtherTabs(key, () => {
    value.value = load(key);
  });
  function set(text: string | undefined): void {
    save(key, text);
    value.value = text;
  }
  return [value, set];
}

const [written, write] = remembered(RECORDS);
const [writtenDays, writeDays] = remembered(DAYS);
const [quiet, setQuiet] = remembered(QUIET);

export const records: ReadonlySignal<Bests[]> = computed(() => parseRecords(written.value ?? ''));
export const days: ReadonlySignal<Day[]> = computed(() => parseLines(writtenDays.value, readDay));
export const hasRecords: ReadonlySignal<boolean> = computed(() => records.value.length + days.value.length > 0);
export const recordsLast: ReadonlySignal<boolean> = computed(() => {
  // Tried anew after every change, since storage can fill up.
  void [written.value, writtenDays.value];
  return isLasting(RECORDS) && isLasting(DAYS);
});

export function record(kind: Kind, result: Result): Feat[] {
  // Read afresh: a tab that was asleep may have missed what another did.
  const updated = withResult(parseRecords(load(RECORDS) ?? ''), kind, result);
  write(formatRecords(updated.records));
  return updated.feats;
}

/** Returns how many kinds of puzzle gained by it. */
export function importRecords(imported: readonly Bests[]): number {
  const own = parseRecords(load(RECORDS) ?? '');
  const merged = mergeRecords(own, imported);
  write(formatRecords(merged));
  return merged.filter((bests, index) => formatRecords([bests]) !== formatRecords(own.slice(index, index + 1))).length;
}

/** `change` is given the day as it is stored now, since another tab may have played it. */
export function recordDay(date: string, change: (day: Day) => Day): void {
  const own = parseLines(load(DAYS), readDay);
  writeDays(formatLines([...own.filter((day) => day.date !== date), change(dayOf(own, date))]));
}

/** Returns how many days gained by it. */
export function importDays(imported: readonly Day[]): number {
  const own = parseLines(load(DAYS), readDay);
  const merged = mergeDays(own, imported);
  writeDays(formatLines(merged));
  return merged.filter((day, index) => JSON.stringify(day) !== JSON.stringify(own[index])).length;
}

export function clearRecords(): void {
  write(undefined);
  writeDays(undefined);
}

/** Whether to speak up about a tower on the wrong rod. */
export const warns: ReadonlySignal<boolean> = computed(() => quiet.value !== 'yes');

export function setWarns(wanted: boolean): void {
  setQuiet(wanted ? undefined : 'yes');
}
