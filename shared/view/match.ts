// A match as clients see it.
import { TIMING } from '../limits.ts';

export const ROUND_KINDS = ['tower', 'scramble', 'fewest', 'sprint', 'four-rods', 'shape'] as const;
export type RoundKind = (typeof ROUND_KINDS)[number];

export const AWARDS = ['accurate', 'comeback', 'fastest', 'flawless'] as const;

export interface MatchState {
  readonly rounds: number;
  /** Those that have reached their results. */
  readonly played: number;
  readonly over: boolean;
  /** Best first. A class sees only its leaders, and each pupil their own. */
  readonly standings: readonly Standing[];
  readonly headStarts: boolean;
  /** Of the round that the room is in. */
  readonly kind: RoundKind;
  /** Between rounds: when the next opens. There is none while the host holds it, or no one is here to race. */
  readonly nextAt?: number;
  readonly held?: true;
  /** How many are reviewing the last round, which puts off the next. */
  readonly reviewing?: number;
  /** From the end of the round before a final: the two who race it, and how many have picked each to win. */
  readonly finalists?: readonly { readonly playerId: string; readonly name: string; readonly picks: number }[];
}

export interface Standing {
  readonly playerId: string;
  readonly name: string;
  /** Unless it is a person. */
  readonly kind?: 'bot';
  readonly points: number;
  /** Equal points share a rank, but a final decides the first two. */
  readonly rank: number;
  /** How many of the points came from the last round played. */
  readonly gained: number;
  readonly awards?: readonly Award[];
}

export interface Award {
  readonly kind: (typeof AWARDS)[number];
  /** The share of moves not wasted; places gained in a round's second half; moves a second; rounds with no waste. */
  readonly value: number;
}

/** A match as it stood after one of its rounds. That round's id is the summary's. */
export interface MatchSummary {
  /** 1 for the room's first match. */
  readonly number: number;
  readonly rounds: number;
  readonly played: readonly { readonly id: string; readonly kind: RoundKind }[];
  readonly standings: readonly Standing[];
}

const LEADERS = 5;

/** Those whom a class may see: the winners, and the next few while two or more are behind them. */
export function leadingStandings(standings: readonly Standing[]): Standing[] {
  const nextToLast = standings.at(-2)?.rank ?? 0;
  return standings.slice(0, LEADERS).filter(({ rank, points }) => points > 0 && (rank === 1 || rank < nextToLast));
}

/** When a seat's time is up in a last call. All three times are since the round's start. */
export function lastCallEndMs(calledMs: number, closestMs: number): number {
  const { first, restored, most } = TIMING.lastCall;
  return Math.min(calledMs + most, Math.max(calledMs + first, closestMs + restored));
}
