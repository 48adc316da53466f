// Records as a file, to take to another browser. People keep these files, so a section never changes its name or its
// meaning. A later one, beside `practice`, needs no new version: readers pass over what they do not know.
import { type Bests, readBests, storedForm } from './records.ts';

const FORMAT = 'hanoi-live-records';
const VERSION = 1;

/** Far more than the records of every kind of puzzle. */
export const MOST_FILE_BYTES = 5_000_000;

export type FileFault = 'foreign' | 'damaged' | 'newer';

export interface RecordsFile {
  readonly practice: readonly Bests[];
  /** How many records could not be read. */
  readonly unread: number;
}

export function formatRecordsFile(practice: readonly Bests[]): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, practice: practice.map(storedForm) }, null, 2)}\n`;
}

export function parseRecordsFile(text: string): RecordsFile | FileFault {
  let file: { format?: unknown; version?: unknown; practice?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch {
    return text.includes(FORMAT) ? 'damaged' : 'foreign';
  }
  if (file?.format !== FORMAT) return 'foreign';
  if (typeof file.version === 'number' && file.version > VERSION) return 'newer';
  if (file.version !== VERSION || !Array.isArray(file.practice)) return 'damaged';
  const practice = file.practice.flatMap((stored) => readBests(stored) ?? []);
  const unread = file.practice.length - practice.length;
  return practice.length === 0 && unread > 0 ? 'damaged' : { practice, unread };
}
