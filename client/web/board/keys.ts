import { parseRod } from '../../../shared/puzzle/notation.ts';

/**
 * Digits go by their place on the keyboard, so that AZERTY needs no Shift, and 0 is the tenth rod.
 * Letters go by what is printed on them, or by their place where the alphabet is not Latin.
 */
export function rodOfKey({ code, key }: { readonly code: string; readonly key: string }): number | undefined {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (digit) return (Number(digit) + 9) % 10;
  const letter = /^[a-z]$/i.test(key) ? key : /^\p{L}$/u.test(key) ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  return letter ? parseRod(letter.toUpperCase()) : undefined;
}
