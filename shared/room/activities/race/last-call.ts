// A last call ends a match's round soon after half have finished, but gives time to anyone who is getting closer.
import { TIMING } from '../../../limits.ts';
import { type LoggedMove, parseLog } from '../../../view/move-log.ts';
import type { LoggedSeatState } from '../../../view/state.ts';
import type { Room } from '../../core/room.ts';
import { type Moved, Seat, type StoredSeat } from '../../core/seat.ts';
import type { Round } from '../../round/round.ts';

export class LastCallSeat extends Seat {
  closest: Pick<LoggedMove, 'movesLeft' | 'timeMs'>;

  constructor(stored: StoredSeat) {
    super(stored);
    this.closest = { movesLeft: stored.task.par, timeMs: 0 };
    for (const logged of parseLog(stored.log)) this.#note(logged);
  }

  override applyMove(moved: Moved): void {
    super.applyMove(moved);
    this.#note(moved);
  }

  override fullView(): LoggedSeatState {
    return { ...super.fullView(), closest: this.closest };
  }

  #note({ movesLeft, timeMs }: LoggedMove): void {
    if (movesLeft < this.closest.movesLeft) this.closest = { movesLeft, timeMs };
  }
}

/** When half of the racers will have finished, not counting those who have given up or gone. */
export function lastCallAt({ members }: Room, { seats, startsAt, outage }: Round): number {
  const finishedAt: number[] = [];
  const goneAt: number[] = [];
  for (const seat of seats.values()) {
    const presence = members.get(seat.player)?.presence;
    if (seat.hasFinished) finishedAt.push(startsAt + seat.lastMoveMs);
    else if (!seat.canMove || !presence) goneAt.push(0);
    else if (!presence.online) goneAt.push(Math.max(presence.since + TIMING.racerAbsence, outage?.graceUntil ?? 0));
  }
  const mustGo = seats.size - 2 * finishedAt.length;
  const halfAt = mustGo > 0 ? goneAt.sort((a, b) => a - b)[mustGo - 1] : 0;
  const latestAt = startsAt + TIMING.lastCall.latest;
  return finishedAt.length === 0 || halfAt === undefined
    ? latestAt
    : Math.min(latestAt, Math.max(halfAt, ...finishedAt));
}
