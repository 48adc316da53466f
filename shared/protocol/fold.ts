// A client's side of an update. Nothing is changed in place, and what did not change keeps its identity.
import { afterMove } from '../puzzle/rules.ts';
import { appendToLog, lastMoveMsOf } from '../view/move-log.ts';
import { progressOf } from '../view/progress.ts';
import { isFullSeat, type RoomState, type RoundState, type SeatState } from '../view/state.ts';
import { keepMoves } from './lean.ts';
import type { Update } from './messages.ts';
import { countRecords, parseRecords, type SeatRecord } from './move-codec.ts';

export function foldUpdate(state: RoomState, update: Update): RoomState {
  const players = new Map(state.players.map((player) => [player.id, player]));
  for (const record of parseRecords(update.moves)) {
    const player = players.get(record.player);
    if (player?.seat) players.set(player.id, { ...player, seat: foldRecord(state.round, player.seat, record) });
  }
  for (const player of update.players ?? []) players.set(player.id, keepMoves(player, players.get(player.id)?.seat));
  for (const id of update.gone ?? []) players.delete(id);
  const { header, standings = state.match?.standings ?? [] } = update;
  const { match, ...rest } = header ?? state;
  const isSame = !header && !update.standings;
  const withMatch = match && { match: isSame ? state.match : { ...match, standings } };
  return { ...rest, ...withMatch, version: update.version, players: [...players.values()] };
}

/** What an `m` message means to a client that has this state. */
export function movesUpdate({ version }: RoomState, moves: string): Update {
  return { since: version, version: version + countRecords(moves), moves };
}

export function foldOwnMoves(round: RoundState | undefined, seat: SeatState, own: string | undefined): SeatState {
  return parseRecords(own).reduce((folded, record) => foldRecord(round, folded, record), seat);
}

function foldRecord(round: RoundState | undefined, seat: SeatState, record: SeatRecord): SeatState {
  if (!('move' in record)) return { ...seat, progress: record.progress };
  if (!round || !isFullSeat(seat)) return seat;
  const { move, afterMs, movesLeft = seat.movesLeft - 1 } = record;
  const { log, recent, closest } = seat;
  const logged = { move, movesLeft, timeMs: lastMoveMsOf(seat) + afterMs };
  return {
    ...seat,
    moves: seat.moves + 1,
    progress: progressOf(movesLeft, seat.par ?? round.par),
    ...(closest && movesLeft < closest.movesLeft && { closest: { movesLeft, timeMs: logged.timeMs } }),
    movesLeft,
    position: afterMove(seat.position, move),
    ...(log === undefined ? { lastMoveMs: logged.timeMs } : { log: appendToLog(log, logged) }),
    ...(recent && { recent: { ...recent, log: appendToLog(recent.log, logged) } }),
  };
}
