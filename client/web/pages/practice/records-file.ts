// Records as a file, to take to another browser. People keep these files, so a section never changes its name or its
// meaning. A later one, beside `practice`, needs no new version: readers pass over what they do not know.
import { type Day, readDay } from './days.ts';
import { type Bests, readBests, storedForm } from './records.ts';

const FORMAT = 'hanoi-live-records';
const VERSION = 1;

/** Far more than the records of every kind of puzzle. */
export const MOST_FILE_BYTES = 5_000_000;

export type FileFault = 'foreign' | 'damaged' | 'newer';

export interface RecordsFile {
  readonly practice: readonly Bests[];
  readonly daily: readonly Day[];
  /** How many records could not be read. */
  readonly unread: number;
}

export function formatRecordsFile(practice: readonly Bests[], daily: readonly Day[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, practice: practice.map(storedForm), daily }, null, 2)}\n`;
}

export function parseRecordsFile(text: string): RecordsFile | FileFault {
  let file: { format?: unknown; version?: unknown; practice?: unknown; daily?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch {
    return text.includes(FORMAT) ? 'damaged' : 'foreign';
  }
  if (file?.format !== FORMAT) return 'foreign';
  if (typeof file.version === 'number' && file.version > VERSION) return 'newer';
  if (file.version !== VERSION || !Array.isArray(file.practice)) return 'damaged';
  const practice = file.practice.flatMap((stored) => readBests(stored) ?? []);
  const storedDays = Array.isArray(file.daily) ? file.daily : [];
  const daily = storedDays.flatMap((stored) => readDay(stored) ?? []);
  const read = practice.length + daily.length;
  const unread = file.practice.length + storedDays.length - read;
  return read === 0 && unread > 0 ? 'damaged' : { practice, daily, unread };
}
