// Moves are nearly all of the traffic, so they travel as short text: records with a space between them.
import { LIMITS } from '../limits.ts';
import { formatMove, parseMove, parseRod } from '../puzzle/notation.ts';
import type { Move } from '../puzzle/puzzle.ts';
import { RefusalError } from '../refusals.ts';
import { PROGRESS_STEPS } from '../view/progress.ts';
import type { MovesMessage, TimedMove } from './messages.ts';

export type SeatRecord = MoveRecord | ProgressRecord;

/** `3AC250` is player 3's move, 250 ms after their last. `3AC250:14` wasted moves, and left 14 to make. */
export interface MoveRecord {
  readonly player: string;
  readonly move: Move;
  readonly afterMs: number;
  /** Unless it is one fewer than before. */
  readonly movesLeft?: number;
}

/** `3#4` says that player 3 is four tenths of the way. */
export interface ProgressRecord {
  readonly player: string;
  readonly progress: number;
}

export function formatRecord(record: SeatRecord): string {
  if (!('move' in record)) return `${record.player}#${Math.round(record.progress * PROGRESS_STEPS)}`;
  const { player, move, afterMs, movesLeft } = record;
  return `${player}${formatMove(move)}${afterMs}${movesLeft === undefined ? '' : `:${movesLeft}`}`;
}

export function parseRecords(text: string | undefined): SeatRecord[] {
  return text ? text.split(' ').map(parseRecord) : [];
}

export function countRecords(text: string): number {
  return text ? text.split(' ').length : 0;
}

function parseRecord(text: string): SeatRecord {
  const end = text.search(/\D/);
  const player = text.slice(0, end);
  if (text[end] === '#') return { player, progress: Number(text.slice(end + 1)) / PROGRESS_STEPS };
  const [afterMs = 0, movesLeft] = text
    .slice(end + 2)
    .split(':')
    .map(Number);
  return { player, move: parseMove(text.slice(end)), afterMs, movesLeft };
}

type MovesArguments = [round: string, first: number, moves: string, attempt: number];

const SENT_MOVES = new RegExp(
  String.raw`^[A-Z]{2}(?:-?\d{1,12})?(?: [A-Z]{2}(?:-?\d{1,12})?){0,${LIMITS.movesPerMessage - 1}}$`,
);

/** What a client sends. `AC1250` is a move made 1,250 ms after the start. */
export function formatMovesMessage({ round, first, moves, attempt = 0 }: MovesMessage): MovesArguments {
  const words = moves.map(
    ([from, to, timeMs]) => formatMove([from, to]) + (timeMs === undefined ? '' : Math.round(timeMs)),
  );
  return [round, first, words.join(' '), attempt];
}

/** The one message that has no schema, which would cost a tenth of all that a move does. */
export function parseMovesMessage([round, first, moves, attempt]: readonly unknown[]): MovesMessage {
  if (typeof round !== 'string') throw malformed("The first argument must be the round's id");
  if (!isWhole(first) || first < 1) throw malformed("The second argument must be the first move's number, from 1");
  if (typeof moves !== 'string' || !SENT_MOVES.test(moves)) {
    throw malformed(`The third argument must be 1 to ${LIMITS.movesPerMessage} moves, such as "AC1250 AB1400"`);
  }
  if (attempt !== undefined && !isWhole(attempt))
    throw malformed('The fourth argument, if any, must be a whole number');
  return {
    round,
    first,
    moves: moves.includes(' ') ? moves.split(' ').map(parseTimedMove) : [parseTimedMove(moves)],
    attempt,
  };
}

function parseTimedMove(word: string): TimedMove {
  return [parseRod(word), parseRod(word.charAt(1)), word.length > 2 ? Number(word.slice(2)) : undefined];
}

function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

function malformed(cause: string): RefusalError {
  return new RefusalError('malformed', `The moves message is malformed. ${cause}.`);
}
