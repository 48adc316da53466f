// Moves are nearly all of the traffic, so they travel as short text: records with a space between them.
import { formatLoggedMove, type LoggedMove, parseLoggedMove } from '../room/move-log.ts';
import { PROGRESS_STEPS } from '../room/standings.ts';
import type { Update } from './messages.ts';

export type SeatRecord = MoveRecord | TallyRecord;

/** `3AC1250:14` is player 3's move, as in a seat's log. */
export interface MoveRecord extends LoggedMove {
  readonly player: string;
}

/** `3#7:4` says that player 3 has made 7 moves, and is four tenths of the way. */
export interface TallyRecord {
  readonly player: string;
  readonly moves: number;
  readonly progress: number;
}

export function formatRecords(records: readonly SeatRecord[]): string {
  return records.map(formatRecord).join(' ');
}

function formatRecord(record: SeatRecord): string {
  if ('move' in record) return record.player + formatLoggedMove(record);
  return `${record.player}#${record.moves}:${Math.round(record.progress * PROGRESS_STEPS)}`;
}

export function parseRecords(text: string | undefined): SeatRecord[] {
  return text ? text.split(' ').map(parseRecord) : [];
}

function parseRecord(text: string): SeatRecord {
  const end = text.search(/\D/);
  const player = text.slice(0, end);
  if (text[end] !== '#') return { player, ...parseLoggedMove(text.slice(end)) };
  const [moves, steps] = text.slice(end + 1).split(':');
  return { player, moves: Number(moves), progress: Number(steps) / PROGRESS_STEPS };
}

/** `40 42 3#7:4 5#2:1` is the update from version 40 to 42. */
export function formatMovesUpdate({ since, version, moves }: Update): string {
  return moves ? `${since} ${version} ${moves}` : `${since} ${version}`;
}

export function parseMovesUpdate(text: string): Update {
  const [since, version, ...records] = text.split(' ');
  return { since: Number(since), version: Number(version), moves: records.join(' ') };
}
