// Moves are nearly all of the traffic, so they travel as short text: records with a space between them.
import { formatMove, parseMove } from '../puzzle/notation.ts';
import type { Move } from '../puzzle/puzzle.ts';
import { PROGRESS_STEPS } from '../room/standings.ts';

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
