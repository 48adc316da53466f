import type { Random } from '../random.ts';
import { RefusalError } from '../refusals.ts';
import { plainText, roomIn, trimEnd } from './link.ts';

// No vowels, nothing that looks like another sign (0 O, 1 I L, 5 S, 8 B, 2 Z), few letters that rhyme,
// and no F, N or S, which the worst words need.
const ALPHABET = 'CGHJKMPQRTWX2346789';
const LENGTH = 6;
/** Shapes that let a code read as a word, with digits for letters. They leave 7,591,083 codes. */
const WORDLIKE = [
  // 3 and 4 read as vowels, which make a syllable between any two signs.
  /.[34]./,
  // Consonants alone can still suggest a word.
  /[A-Z]{3}|C[A-Z]|W[T7]/,
  /(.)\1/,
];

export function generateCode(random: Random): string {
  for (;;) {
    const code = Array.from({ length: LENGTH }, () => ALPHABET.charAt(random(ALPHABET.length))).join('');
    if (!WORDLIKE.some((shape) => shape.test(code))) return code;
  }
}

/** The code in what someone typed or pasted: any letter case, with spaces, dashes or quotes, or a whole link. */
export function parseCode(text: string): string | undefined {
  const signs = trimEnd(plainText(text)).replace(/^(?:(?!\/)[\s\p{P}<])+|[\s\p{Dash}]/gu, '');
  return roomIn(text)?.code ?? (/^[a-z\d]{6}$/i.test(signs) ? signs.toUpperCase() : undefined);
}

export const CODE_SHAPE = 'A code has six letters and digits.';

export function requireCode(text: string): string {
  const code = parseCode(text);
  if (!code) throw new RefusalError('invalid-code', CODE_SHAPE);
  return code;
}

/** In two halves, to be read aloud. */
export function formatCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}
