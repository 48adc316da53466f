import { progressOf } from '../standings.ts';
import type { RoundState, SeatState } from '../state.ts';
import type { Race, Seat } from './race.ts';

export function roundState(race: Race): RoundState {
  const { id, number, puzzle, par, stage, winBy, startsAt, endsAt, closedAt } = race;
  return {
    id,
    number,
    puzzle,
    par,
    stage,
    winBy,
    startsAt,
    ...(endsAt !== undefined && { endsAt }),
    ...(closedAt !== undefined && { closedAt }),
    ...countSeats(race),
  };
}

export function countSeats({ seats }: Race): Pick<RoundState, 'seated' | 'finished'> {
  let finished = 0;
  for (const { status, best } of seats.values()) if (status === 'finished' || best !== undefined) finished++;
  return { seated: seats.size, finished };
}

/** Enough to feel the race, too little to copy from. */
export function coarseSeat(race: Race, seat: Seat): SeatState {
  return {
    status: seat.status,
    ...(seat.status !== 'playing' && { moves: seat.moves }),
    progress: progressOf(seat.movesLeft, race.par),
    ...(seat.status === 'finished' && !race.exploring && { timeMs: seat.lastMoveMs }),
    ...(seat.gaveUpMs !== undefined && { gaveUpMs: seat.gaveUpMs }),
    ...seat.result,
  };
}

export function fullSeat(race: Race, seat: Seat): SeatState {
  const { moves, movesLeft, tower, log, earlierMoves, beganMs, best } = seat;
  return {
    ...coarseSeat(race, seat),
    moves,
    movesLeft,
    position: tower.position,
    log,
    ...(earlierMoves !== undefined && { earlierMoves }),
    ...(beganMs !== undefined && { beganMs }),
    ...(best !== undefined && { best }),
  };
}
