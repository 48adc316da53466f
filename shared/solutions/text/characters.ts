import type { Kind } from './token.ts';

export const CODE = {
  TAB: 9,
  LF: 10,
  CR: 13,
  ESCAPE: 27,
  SPACE: 32,
  COMMA: 44,
  HYPHEN: 45,
  POINT: 46,
  COLON: 58,
  EQUALS: 61,
  BRACKET: 91,
  CARET: 94,
  HARD_SPACE: 160,
  LINE_SEPARATOR: 0x2028,
  LEFT_ARROW: 0x2190,
} as const;

export const OTHER = 0;
export const DIGIT = 1;
export const LOWER = 2;
export const UPPER = 3;
/** A word by itself. */
export const IDEOGRAPH = 4;
/** These scripts run straight on from a name or from each other, so a change of script ends a word. */
const HIRAGANA = 5;
const KATAKANA = 6;
const HANGUL = 7;
/** Blocks and lines, of which pictures are made. */
export const ART = 8;

const TESTS = [
  [DIGIT, /[0-9０-９٠-٩۰-۹]/],
  [IDEOGRAPH, /\p{sc=Han}/u],
  [HIRAGANA, /\p{sc=Hiragana}/u],
  [KATAKANA, /[\p{sc=Katakana}ー]/u],
  [HANGUL, /\p{sc=Hangul}/u],
  // Letters of an encoding that was not understood.
  [IDEOGRAPH, /\ufffd/],
  [OTHER, /\p{Variation_Selector}/u],
  [UPPER, /\p{Lu}/u],
  [LOWER, /[\p{L}\p{M}]/u],
  [ART, /[\u2580-\u259f\u2800-\u28ff]/],
] as const;

const UNKNOWN = 255;
const classes = new Uint8Array(0x10000).fill(UNKNOWN);

export function classOf(code: number): number {
  const known = classes[code] ?? OTHER;
  return known === UNKNOWN ? classify(code) : known;
}

function classify(code: number): number {
  const character = String.fromCharCode(code);
  const found = TESTS.find(([, test]) => test.test(character))?.[0] ?? OTHER;
  classes[code] = found;
  return found;
}

export function isDigit(text: string, at: number): boolean {
  return at < text.length && classOf(text.charCodeAt(at)) === DIGIT;
}

const SIGNS = [
  ['open', '([{（【'],
  ['close', ')]}）】'],
  ['comma', ',|，、│'],
  ['stop', ';；。'],
  ['colon', ':=?：？'],
] as const;
const signs = new Int8Array(0x10000).fill(SIGNS.length);
for (const [index, [, members]] of SIGNS.entries()) for (const sign of members) signs[sign.charCodeAt(0)] = index;
const SIGN_KINDS = [...SIGNS.map(([kind]) => kind), undefined];

export function signOf(code: number): Kind | undefined {
  return SIGN_KINDS[signs[code] ?? SIGNS.length];
}

/** Each set of digits starts at a multiple of sixteen. */
export function digitOf(code: number): number {
  return code & 15;
}

/** With or without its escape character, which does not always survive pasting. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is what the pattern is for
export const COLOUR_CODE = /\x1b\[[\d;?]{0,32}[a-zA-Z]|(?:\^\[|←)?\[\d{1,3}(?:;\d{1,3}){0,8}m(?!s\])/;
const COLOUR_CODES = new RegExp(COLOUR_CODE, 'g');

export function withoutColour(text: string): string {
  return text.replace(COLOUR_CODES, '');
}
