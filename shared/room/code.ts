import type { Random } from '../random.ts';
import { RefusalError } from '../refusals.ts';

// No vowels, nothing that looks like another sign (0 O, 1 I L, 5 S, 8 B, 2 Z), and few letters that rhyme.
const ALPHABET = 'CFGHJKMPQRTWX2346789';
const LENGTH = 6;
// Consonants alone can still suggest a word, but not two at a time.
const LETTER_RUN = /[A-Z]{3}/;

export function generateCode(random: Random): string {
  for (;;) {
    const code = Array.from({ length: LENGTH }, () => ALPHABET.charAt(random(ALPHABET.length))).join('');
    if (!LETTER_RUN.test(code)) return code;
  }
}

/** The code in what someone typed or pasted: any letter case, with spaces or dashes, or a whole link. */
export function parseCode(text: string): string | undefined {
  const plain = text.normalize('NFKC').toUpperCase();
  const inLink = [...plain.matchAll(/\/[RW]\/((?:[A-Z0-9](?:-|%20)?){6})(?![A-Z0-9])/g)].at(-1)?.[1];
  const code = (inLink ?? plain).replace(/%20|[\s\p{Dash}\p{Cf}]/gu, '');
  return /^[A-Z0-9]{6}$/.test(code) ? code : undefined;
}

export const CODE_SHAPE = 'A room code has six letters and digits.';

export function requireCode(text: string): string {
  const code = parseCode(text);
  if (!code) throw new RefusalError('invalid-code', CODE_SHAPE);
  return code;
}

/** In two halves, to be read aloud. */
export function formatCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}
