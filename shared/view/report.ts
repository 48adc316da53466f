// The host's report: every player and every round.
import type { Puzzle } from '../puzzle/puzzle.ts';
import type { MatchSummary } from './match.ts';
import type { WinBy } from './state.ts';

export interface Report {
  /** In order of joining. */
  readonly players: readonly ReportPlayer[];
  /** Votes whose answers were revealed. */
  readonly votes: number;
  readonly rounds: readonly ReportRound[];
  /** Each as it stood after its last round. */
  readonly matches: readonly MatchSummary[];
}

export interface ReportPlayer {
  readonly id: string;
  readonly name: string;
  readonly realName?: string;
  readonly gone?: 'left' | 'removed';
  readonly votesCast: number;
  readonly votesRight: number;
  /** In relays: the calls that they were given, their turns to choose, and those right first time. */
  readonly relay?: { readonly calls: number; readonly choices: number; readonly right: number };
  /** In the blanks: how many times they solved them, and their tries and hints until they did. */
  readonly blanks?: { readonly solved: number; readonly tries: number; readonly hints: number };
}

export interface ReportRound {
  readonly id: string;
  readonly number: number;
  readonly activity: 'race' | 'explore';
  readonly puzzle: Puzzle;
  readonly par: number;
  readonly winBy: WinBy;
  /** When it began, whatever pauses followed. */
  readonly startsAt: number;
  /** Null if there was none, or the round is from before limits were recorded. */
  readonly timeLimitMs: number | null;
  /** Its number among an assignment's tasks, from 1. Each result is then by its player's own clock. */
  readonly task?: number;
  /** The task was the blanks. Only its results' `outcome` and `tries` say anything. */
  readonly blanks?: true;
  /** Which round of which match it was. */
  readonly match?: { readonly number: number; readonly round: number };
  /** By player id. Someone who had no seat has none. */
  readonly results: Readonly<Record<string, ReportResult>>;
}

export interface ReportResult {
  readonly outcome: 'finished' | 'unfinished' | 'gave-up';
  readonly rank?: number;
  readonly timeMs?: number;
  readonly moves: number;
  readonly movesLeft: number;
  /** The moves that brought the goal no nearer, and those that it will take to undo them. */
  readonly wasted: number;
  /** With a head start: their own best possible, by which `wasted` is counted. */
  readonly par?: number;
  readonly matchPoints?: number;
  /** At the results of a race. */
  readonly points?: number;
  /** While exploring, `moves` is of the try that counts, and these are of all that had a move. A race is one try. */
  readonly tries: number;
  readonly allMoves: number;
}
