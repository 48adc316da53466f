import type { Place } from '../steps.ts';
import type { Word } from './lexicon.ts';
import type { Sense } from './vocabulary.ts';

/** A name is a word that could be a rod's. Arrows are words. */
export type Kind = 'word' | 'name' | 'number' | 'open' | 'close' | 'comma' | 'stop' | 'colon';

export interface Token extends Place {
  readonly kind: Kind;
  /** Empty for a number or a sign. */
  readonly word: Word;
  /** A number's value, a word's id, or a sign's character code. */
  readonly value: number;
  /** Whether white space stands between it and the token before. */
  readonly isSpaced: boolean;
}

export interface Line extends Place {
  readonly tokens: readonly Token[];
  readonly hasArt: boolean;
  /** It is long, and this is not its last part. */
  readonly goesOn: boolean;
}

/** What may differ between two records of one shape. */
export function isSlot({ kind }: Token): boolean {
  return kind === 'name' || kind === 'number';
}

export function isContent(token: Token): boolean {
  return token.kind === 'word' || isSlot(token);
}

/** Equal for tokens that may stand for each other in a shape. */
export function keyOf({ kind, value }: Token): number {
  return kind === 'word' ? value : kind === 'name' ? -1 : -2;
}

export function sameShape(a: readonly Token[], b: readonly Token[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) {
    const one = a[index];
    const other = b[index];
    if (!one || !other || keyOf(one) !== keyOf(other)) return false;
  }
  return true;
}

export function says(tokens: readonly Token[], ...senses: readonly Sense[]): boolean {
  return tokens.some(({ word }) => word.sense !== undefined && senses.includes(word.sense));
}

export function textOf({ kind, word, value }: Token): string {
  return kind === 'number' ? String(value) : word.spelling;
}
