import type { Position } from '../puzzle/puzzle.ts';
import type { Mistake } from '../textbook/mistakes.ts';
import type { CheckOptions } from './options.ts';

export const VERDICTS = ['solved', 'illegal', 'incomplete', 'unreadable'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Counted from 1, with both ends included. */
export type LineRange = readonly [first: number, last: number];

/** Plain JSON, the same from the library, the command and the API. What does not apply is null. */
export interface CheckResult {
  readonly verdict: Verdict;
  readonly disks: number | null;
  /** How many were read, including any after an illegal one. */
  readonly moves: number | null;
  /** Counted from 1. */
  readonly firstIllegal: number | null;
  readonly message: string;
  /** How the text was read, a sentence each. */
  readonly assumptions: readonly string[];
  /** The line that the message is about: the illegal move, the first detour, the last move, or what was not understood. */
  readonly line: number | null;
  /** The text's own names, from the first rod to the last. */
  readonly rodNames: readonly string[] | null;
  /** After the last legal move. */
  readonly position: Position | null;
  /** The rod on which the whole tower stands after the last move. */
  readonly endedOn: number | null;
  /** Of a solution: how many moves more than the best known. */
  readonly spareMoves: number | null;
  /** The first move that leaves every shortest way, counted from 1. */
  readonly firstDetour: number | null;
  /** Of an incomplete solution. In decimal digits, as it may pass 2^53. */
  readonly movesLeft: string | null;
  /** The option that would make an unreadable text readable. */
  readonly needs: keyof CheckOptions | null;
  /** The one slip in the textbook's function that prints exactly these moves. */
  readonly mistake: Mistake | null;
}

const NOTHING = {
  disks: null,
  moves: null,
  firstIllegal: null,
  message: '',
  assumptions: [],
  line: null,
  rodNames: null,
  position: null,
  endedOn: null,
  spareMoves: null,
  firstDetour: null,
  movesLeft: null,
  needs: null,
  mistake: null,
} as const;

export function resultOf(verdict: Verdict, known: Partial<CheckResult> & Pick<CheckResult, 'message'>): CheckResult {
  return Object.freeze({ verdict, ...NOTHING, ...known });
}

/** Thrown wherever reading would take a guess. It becomes the verdict `unreadable`. */
export class Unreadable extends Error {
  readonly result: CheckResult;

  constructor(message: string, about: Partial<Pick<CheckResult, 'line' | 'needs'>> = {}) {
    super(message);
    this.result = resultOf('unreadable', { message, ...about });
  }
}
