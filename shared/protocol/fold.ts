// A client's side of an update. Nothing is changed in place, and what did not change keeps its identity.
import { afterMove } from '../puzzle/rules.ts';
import { appendToLog } from '../room/move-log.ts';
import { progressOf } from '../room/standings.ts';
import type { RoomState, SeatState } from '../room/state.ts';
import type { Update } from './messages.ts';
import { parseRecords, type SeatRecord } from './move-codec.ts';

export function foldUpdate(state: RoomState, update: Update): RoomState {
  const players = new Map(state.players.map((player) => [player.id, player]));
  for (const record of parseRecords(update.moves)) {
    const player = players.get(record.player);
    if (player?.seat) players.set(player.id, { ...player, seat: foldRecord(state, player.seat, record) });
  }
  for (const player of update.players ?? []) players.set(player.id, player);
  for (const id of update.gone ?? []) players.delete(id);
  return { ...(update.header ?? state), version: update.version, players: [...players.values()] };
}

export function foldOwnMoves(state: RoomState, seat: SeatState, own: string | undefined): SeatState {
  return parseRecords(own).reduce((folded, record) => foldRecord(state, folded, record), seat);
}

function foldRecord({ round }: RoomState, seat: SeatState, record: SeatRecord): SeatState {
  if (!('move' in record)) return { ...seat, moves: record.moves, progress: record.progress };
  if (!round || !seat.position) return seat;
  return {
    ...seat,
    moves: (seat.moves ?? 0) + 1,
    progress: progressOf(record.movesLeft, round.par),
    movesLeft: record.movesLeft,
    position: afterMove(seat.position, record.move),
    log: appendToLog(seat.log ?? '', record),
  };
}
