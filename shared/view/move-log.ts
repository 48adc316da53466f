import { formatMove, parseMove } from '../puzzle/notation.ts';
import type { Move } from '../puzzle/puzzle.ts';
import type { SeatState } from './state.ts';

/** A move that counted, and what it was worth. */
export interface LoggedMove {
  readonly move: Move;
  /** Since the round's start. */
  readonly timeMs: number;
  /** After the move. */
  readonly movesLeft: number;
}

/** `AC1250:14` went from A to C at 1,250 ms, and left 14 moves to make. */
export function formatLoggedMove({ move, timeMs, movesLeft }: LoggedMove): string {
  return `${formatMove(move)}${timeMs}:${movesLeft}`;
}

export function parseLoggedMove(text: string): LoggedMove {
  const colon = text.indexOf(':');
  return { move: parseMove(text), timeMs: Number(text.slice(2, colon)), movesLeft: Number(text.slice(colon + 1)) };
}

/** A log stays text, because rooms hold, store and send many long ones. */
export function appendToLog(log: string, logged: LoggedMove): string {
  return log === '' ? formatLoggedMove(logged) : `${log} ${formatLoggedMove(logged)}`;
}

export function parseLog(log: string): LoggedMove[] {
  return log === '' ? [] : log.split(' ').map(parseLoggedMove);
}

export function lastLoggedMove(log: string): LoggedMove | undefined {
  return log === '' ? undefined : parseLoggedMove(log.slice(log.lastIndexOf(' ') + 1));
}

/** Since the round's start. Zero before the first move. */
export function lastMoveMsOf({ log, lastMoveMs, timeMs }: SeatState): number {
  return (log === undefined ? (lastMoveMs ?? timeMs) : lastLoggedMove(log)?.timeMs) ?? 0;
}
