// What a text calls its rods, where those are not letters, numbers or words that we know.
import type { Pace } from '../pace.ts';
import type { Dialect } from './lexicon.ts';
import { SEPARATORS } from './records.ts';
import { isContent, says, type Token } from './token.ts';
import { DISK_SIZES, ROD_LETTERS, SENSES } from './vocabulary.ts';

type Tokens = readonly Token[];

const ENOUGH_RECORDS = 64;
const LONGEST_RECORD = 24;
/** Fewer may all stand within one move, as in `1;red;green`. */
const FEWEST_SEPARATORS = { close: 2, stop: 4, comma: 6 } as const;

export async function dialectOf(records: readonly Tokens[], rods: number, pace: Pace): Promise<Dialect> {
  const groups = new Map<string, Tokens[]>();
  const twoLetters = new Set<string>();
  for (const record of records) {
    if (pace.spend(record.length * 4)) await pace.rest();
    for (const { word } of record) if (word.text.length === 2 && !word.sense) twoLetters.add(word.text);
    if (record.length > LONGEST_RECORD) continue;
    const outline = record.map(({ kind }) => (kind === 'number' ? '#' : 'w')).join('');
    const group = groups.get(outline) ?? [];
    if (group.length < ENOUGH_RECORDS) group.push(record);
    groups.set(outline, group);
  }
  const names = new Set<string>();
  for (const group of groups.values()) {
    if (pace.spend(group.length * 100)) await pace.rest();
    for (const name of tradedWords(group)) names.add(name);
  }
  const paired = ROD_LETTERS.map((letters) => letters.slice(0, rods)).find(
    (letters) => [...twoLetters].filter((word) => [...word].every((letter) => letters.includes(letter))).length >= 3,
  );
  return { names, paired: paired ?? '', hasSizes: hasSizes(records) };
}

/** One word for each of three disks, in moves that have no number after `disk`. */
function hasSizes(records: readonly Tokens[]): boolean {
  const words = records.slice(0, ENOUGH_RECORDS).flatMap((record) => {
    const at = record.findIndex(({ word }) => word.sense === 'disk');
    const size = record[at - 1]?.word.text ?? '';
    return DISK_SIZES.has(size) && says(record, 'to') && !record.slice(at).some(({ kind }) => kind === 'number')
      ? [size]
      : [];
  });
  const distinct = [...new Set(words)];
  return distinct.length === 3 && new Set(distinct.map((word) => DISK_SIZES.get(word))).size === 3 && words.length > 4;
}

/** Until names are known, a list can be cut only at its signs. */
export function roughRecords(tokens: Tokens): Tokens[] {
  const separator = SEPARATORS.find(
    (sign) => tokens.filter(({ kind }) => kind === sign).length >= FEWEST_SEPARATORS[sign],
  );
  const records: Token[][] = [[]];
  for (const token of tokens) {
    if (token.kind === separator) records.push([]);
    else if (isContent(token)) records.at(-1)?.push(token);
  }
  return records.filter((record) => record.length > 0);
}

/** Rods are the words that two columns trade between them, while the other words stay as they are. */
function tradedWords(group: readonly Tokens[]): string[] {
  if (group.length < 3) return [];
  const textsIn = (records: readonly Tokens[], at: number): string[] => records.map((row) => row[at]?.word.text ?? '');
  const columns = (group[0] ?? []).map((_, at) => ({ at, ...commonest(textsIn(group, at)) }));
  const [one, other, ...rest] = columns.filter(({ text }) => text !== '').sort((a, b) => a.count - b.count);
  if (!one || !other) return [];
  const alike = group.filter((record) => rest.every(({ at, text }) => record[at]?.word.text === text));
  const [these, those] = [new Set(textsIn(alike, one.at)), new Set(textsIn(alike, other.at))];
  const isTraded = these.size > 1 && those.size > 1 && [...these].some((text) => those.has(text));
  // A word that is there only once came with a heading of the same length.
  const mentions = [...textsIn(alike, one.at), ...textsIn(alike, other.at)];
  const all = new Set(mentions.filter((text, index) => mentions.indexOf(text) < index));
  const hasNouns = [...all].some((text) => text === '...' || ['rod', 'disk', 'move'].includes(SENSES.get(text) ?? ''));
  return isTraded && !hasNouns && alike.length >= 3 && all.size >= 3 && all.size <= 10 ? [...all] : [];
}

function commonest(texts: readonly string[]): { text: string; count: number } {
  const counts = new Map<string, number>();
  let best = { text: '', count: 0 };
  for (const text of texts) {
    const count = (counts.get(text) ?? 0) + 1;
    counts.set(text, count);
    if (count > best.count) best = { text, count };
  }
  return best;
}
