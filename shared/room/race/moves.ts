// Judging and timing one move.
import { formatNumber } from '../../format.ts';
import { LIMITS } from '../../limits.ts';
import { afterMove, requireLegal } from '../../puzzle/rules.ts';
import { RefusalError } from '../../refusals.ts';
import { guideFor } from '../../solver/guides.ts';
import type { MoveRequest } from '../commands.ts';
import type { Moved } from '../events.ts';
import { MOVE_REFUSALS } from '../move-refusals.ts';
import type { RoomModel } from '../room.ts';
import { TIMING } from '../timing.ts';
import type { Race, Seat } from './race.ts';

/** No event comes of a move that has already counted. */
export function decideMove(room: RoomModel, player: string, request: MoveRequest, now: number): Moved[] {
  const race = room.activity;
  if (race.type !== 'race') throw RefusalError.from(MOVE_REFUSALS.noRound);
  if (race.id !== request.roundId) throw RefusalError.from(MOVE_REFUSALS.roundOver);
  const seat = race.seats.get(player);
  if (!seat) throw RefusalError.from(MOVE_REFUSALS.noSeat);
  if (request.number <= seat.moves) return [];
  if (race.stage === 'results') throw RefusalError.from(MOVE_REFUSALS.roundOver);
  if (seat.status !== 'playing') throw RefusalError.from(MOVE_REFUSALS.seatDone);
  if (room.pausedAt !== undefined) throw RefusalError.from(MOVE_REFUSALS.paused);
  if (request.number > seat.moves + 1) {
    throw new RefusalError('out-of-order', `Move ${request.number} came before move ${seat.moves + 1}.`);
  }
  if (request.number > LIMITS.movesPerRound) {
    throw new RefusalError('too-many-moves', `A round allows ${formatNumber(LIMITS.movesPerRound)} moves.`);
  }
  const timeMs = timeOfMove(race, seat, request.timeMs, now);

  const { move } = request;
  const { position } = seat.tower;
  requireLegal(race.puzzle, position, move);
  const movesLeft = Number(guideFor(race.puzzle).movesLeft(afterMove(position, move)));
  return [{ type: 'moved', player, move, timeMs, movesLeft }];
}

/** The sender's own estimate, held to what a slow link can explain. */
function timeOfMove(race: Race, seat: Seat, estimate: number | undefined, now: number): number {
  const arrival = now - race.startsAt;
  const claimed = estimate ?? arrival;
  if (arrival < -TIMING.clockTolerance || (arrival < 0 && claimed < 0))
    throw RefusalError.from(MOVE_REFUSALS.notStarted);

  const delayedSince = race.outage && now <= race.outage.graceUntil ? Math.min(now, race.outage.since) : now;
  const earliest = delayedSince - race.startsAt - TIMING.lagAllowance;
  const afterPrevious = seat.lastMoveMs === undefined ? 0 : seat.lastMoveMs + TIMING.minMoveGap;
  const timeMs = Math.round(Math.max(Math.min(claimed, arrival), earliest, afterPrevious));
  // A connection's allowance starts afresh when it reconnects, but a seat's times cannot run ahead for ever.
  if (timeMs - arrival > LIMITS.moves.burst * TIMING.minMoveGap) {
    throw new RefusalError('too-fast', 'That was too many moves at once. Wait a moment.');
  }
  if (race.endsAt !== undefined && race.startsAt + timeMs > race.endsAt) {
    const why = now < race.endsAt ? `: moves count as at least ${TIMING.minMoveGap} ms apart` : '';
    throw new RefusalError('round-over', `That move came after the end of the round${why}.`);
  }
  return timeMs;
}
