// A lean client's seats come without their logs, so it keeps the moves that it has seen, and adds the logs that it fetches.
import { lastMoveMsOf } from '../view/move-log.ts';
import { isFullSeat, type SeatState } from '../view/state.ts';
import type { SeatLog } from './messages.ts';

interface Seated {
  readonly seat?: SeatState;
}

export function lacksLog({ seat }: Seated): boolean {
  return isFullSeat(seat) && seat.log === undefined;
}

/** A seat that has just come, with the moves that were known of the same seat before. */
export function keepMoves<Owner extends Seated>(owner: Owner, known: SeatState | undefined): Owner {
  const { seat } = owner;
  if (!isFullSeat(seat) || seat.log !== undefined) return owner;
  const { moves, earlierMoves, movesLeft, position } = seat;
  if (isFullSeat(known) && known.moves === moves && known.earlierMoves === earlierMoves) {
    return { ...owner, seat: { ...seat, log: known.log, recent: known.recent } };
  }
  return { ...owner, seat: { ...seat, recent: { moves, movesLeft, position, timeMs: lastMoveMsOf(seat), log: '' } } };
}

/** The log may be ahead of the seat, whose next moves are still to come, so it is cut to the seat's length. */
export function addLog<Owner extends Seated>(owner: Owner, fetched: SeatLog | undefined): Owner {
  const { seat } = owner;
  if (!fetched || !isFullSeat(seat) || fetched.earlierMoves !== seat.earlierMoves) return owner;
  const log = fetched.log.split(' ', seat.moves - (seat.earlierMoves ?? 0)).join(' ');
  return { ...owner, seat: { ...seat, log, recent: undefined } };
}
