import type { Language } from '../../languages.ts';
import { LIMITS } from '../../limits.ts';
import { pick, type Random } from '../../random.ts';
import { RefusalError } from '../../refusals.ts';
import { NAME_WORDS } from './name-words.ts';

// Joiners, variation selectors and tags stay, since emoji and several scripts are spelt with them.
const UNWANTED =
  /(?!\p{Join_Control}|\p{Variation_Selector}|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
const BLANKS = /[\s\u2800]+/g;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
// No writing needs a taller pile of accents, which would spill over other people's names.
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;
// The longest emoji. A longer chain of joined signs would make one character as wide as a page.
const MAX_CHARACTER_UNITS = 16;

const characters = new Intl.Segmenter('en', { granularity: 'grapheme' });

type NameLimit = 'nameLength' | 'realNameLength' | 'titleLength';

/** The name as it will be shown, or undefined if nothing of it can be seen. */
export function cleanName(typed: string, limit: NameLimit = 'nameLength'): string | undefined {
  const plain = typed.replace(BLANKS, ' ').replace(UNWANTED, '').normalize('NFC').replace(PILED_MARKS, '$1');
  const name = shorten(plain.replace(BLANKS, ' ').trim(), LIMITS[limit]);
  return VISIBLE.test(name) ? name : undefined;
}

export function requireName(typed: string, limit?: NameLimit): string {
  const name = cleanName(typed, limit);
  if (!name) throw new RefusalError('invalid-name', 'A name needs at least one letter, digit or emoji.');
  return name;
}

/** The name itself if no one has it, else with the first free number after it. */
export function distinctName(name: string, taken: readonly string[]): string {
  const looks = new Set(taken.map(lookOf));
  // Room for a space and the largest number that a room can need.
  const stem = shorten(name, LIMITS.nameLength - 4);
  let candidate = name;
  for (let number = 2; looks.has(lookOf(candidate)); number++) candidate = `${stem} ${number}`;
  return candidate;
}

export function generateName(taken: readonly string[], random: Random, language: Language = 'en'): string {
  const { first, second } = NAME_WORDS[language];
  let name = '';
  for (let tries = 0; tries < 20 && (name === '' || taken.includes(name)); tries++) {
    name = `${pick(first, random)} ${pick(second, random)}`;
  }
  return distinctName(name, taken);
}

function shorten(name: string, length: number): string {
  const kept: string[] = [];
  for (const { segment } of characters.segment(name)) {
    if (kept.length === length) break;
    kept.push(segment.length > MAX_CHARACTER_UNITS ? String.fromCodePoint(segment.codePointAt(0) ?? 0) : segment);
  }
  return kept.join('').trimEnd();
}

function lookOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase();
}
