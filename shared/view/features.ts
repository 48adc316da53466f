// What a client can list in `supports`. It is never sent what it would misread.
import type { Puzzle } from '../puzzle/puzzle.ts';

export const FEATURES = ['lean', 'head-starts', 'shapes', 'relay', 'blanks', 'assignments'] as const;

export type Feature = (typeof FEATURES)[number];

/** Those that this release knows, in one order. */
export function knownFeatures(names: readonly string[]): Feature[] {
  return FEATURES.filter((feature) => names.includes(feature));
}

export function featureOf({ target }: Puzzle): Feature | undefined {
  return target && 'shapes';
}
