// One player's try at one task. Activities differ in how they deal and rank seats, not in how a move is judged.
import { z } from 'zod';
import { formatNumber } from '../../format.ts';
import { LIMITS, TIMING } from '../../limits.ts';
import type { Move } from '../../puzzle/puzzle.ts';
import { afterMove, requireLegal } from '../../puzzle/rules.ts';
import { TowerOfHanoi } from '../../puzzle/tower-of-hanoi.ts';
import { MOVE_REFUSALS, RefusalError } from '../../refusals.ts';
import { guideFor } from '../../solver/guides.ts';
import { appendToLog, type LoggedMove, lastLoggedMove } from '../../view/move-log.ts';
import { progressOf } from '../../view/standings.ts';
import type { LoggedSeatState, SeatState } from '../../view/state.ts';
import type { AnyEvent } from './events.ts';
import { count, event, log, ms, player, position, puzzle } from './stored-values.ts';

export const storedTask = z.object({ puzzle, par: count, isHeadStart: z.literal(true).optional() });

export const storedSeat = z.object({
  player,
  task: storedTask,
  startsAt: ms,
  position,
  moves: count,
  log,
  outcome: z.discriminatedUnion('status', [
    z.object({ status: z.literal(['playing', 'finished']) }),
    // The first stored format did not record when someone gave up.
    z.object({ status: z.literal('gave-up'), timeMs: ms.optional() }),
  ]),
  place: z.object({ rank: count, points: count }).optional(),
});

export const gaveUp = event('gave-up', { player, timeMs: ms.optional() });

export type StoredSeat = z.infer<typeof storedSeat>;

export type Task = z.infer<typeof storedTask>;

export interface MoveRequest {
  readonly roundId: string;
  /** Counted from 1 for each seat, so that a move that is sent twice counts once. */
  readonly number: number;
  readonly move: Move;
  /** The sender's estimate of the time since the start. */
  readonly timeMs?: number;
}

export interface Moved extends LoggedMove {
  readonly type: 'moved';
  readonly player: string;
}

export function isMove(event: AnyEvent): event is Moved {
  return event.type === 'moved';
}

/** A move that finishes nothing changes only its own seat. Nearly all events are such, so they take shortcuts. */
export function isOrdinaryMove(event: AnyEvent): boolean {
  return isMove(event) && event.movesLeft > 0;
}

/** When a move may be dated. */
export interface MoveWindow {
  /** The earliest instant at which a move arriving now could have been sent. */
  readonly sentSince: number;
  readonly endsAt: number | undefined;
}

export function dealSeat(player: string, task: Task, startsAt: number): StoredSeat {
  return { player, task, startsAt, position: task.puzzle.start, moves: 0, log: '', outcome: { status: 'playing' } };
}

export class Seat {
  readonly player: string;
  readonly task: Task;
  readonly tower: TowerOfHanoi;
  /** The zero of its clock, from which its moves are timed. A pause moves it on. */
  startsAt: number;
  moves: number;
  log: string;
  movesLeft: number;
  /** Zero until there is a move in the log. */
  lastMoveMs: number;
  outcome: StoredSeat['outcome'];
  /** Once it has been ranked. */
  place: StoredSeat['place'];

  constructor({ player, task, startsAt, position, moves, log, outcome, place }: StoredSeat) {
    const last = lastLoggedMove(log) ?? { movesLeft: task.par, timeMs: 0 };
    this.player = player;
    this.task = task;
    this.tower = new TowerOfHanoi(task.puzzle, position);
    this.startsAt = startsAt;
    this.moves = moves;
    this.log = log;
    this.movesLeft = last.movesLeft;
    this.lastMoveMs = last.timeMs;
    this.outcome = outcome;
    this.place = place;
  }

  get canMove(): boolean {
    return this.outcome.status === 'playing' && !this.place;
  }

  get hasFinished(): boolean {
    return this.outcome.status === 'finished';
  }

  /** The earliest time that its next move can have. */
  get nextMoveMs(): number {
    return this.log === '' ? 0 : this.lastMoveMs + TIMING.minMoveGap;
  }

  save(): StoredSeat {
    const { player, task, startsAt, tower, moves, log, outcome, place } = this;
    return { player, task, startsAt, position: tower.position, moves, log, outcome, place };
  }

  /** Judges and times the next move, which arrived at `now`. */
  decideMove({ number, move, timeMs: claimedMs }: MoveRequest, now: number, window: MoveWindow): Moved {
    if (number > this.moves + 1) {
      throw new RefusalError('out-of-order', `Move ${number} came before move ${this.moves + 1}.`);
    }
    if (number > LIMITS.movesPerRound) {
      throw new RefusalError('too-many-moves', `A round allows ${formatNumber(LIMITS.movesPerRound)} moves.`, {
        most: LIMITS.movesPerRound,
      });
    }
    const timeMs = this.#timeOfMove(claimedMs, now, window);
    const { puzzle } = this.task;
    const { position } = this.tower;
    requireLegal(puzzle, position, move);
    const movesLeft = Number(guideFor(puzzle).movesLeft(afterMove(position, move)));
    return { type: 'moved', player: this.player, move, timeMs, movesLeft };
  }

  decideGiveUp(now: number): z.infer<typeof gaveUp>[] {
    const timeMs = Math.max(now - this.startsAt, this.lastMoveMs);
    return this.canMove ? [{ type: 'gave-up', player: this.player, timeMs }] : [];
  }

  applyMove(moved: Moved): void {
    if (!this.tower.move(...moved.move).ok) throw new Error('The journal holds an illegal move.');
    this.moves++;
    this.movesLeft = moved.movesLeft;
    this.lastMoveMs = moved.timeMs;
    this.log = appendToLog(this.log, moved);
    if (this.tower.isSolved()) this.outcome = { status: 'finished' };
  }

  /** Enough for a rival to feel the race, and too little to copy from. */
  coarseView(): SeatState {
    const { outcome, task } = this;
    return {
      status: outcome.status,
      start: task.isHeadStart && task.puzzle.start,
      par: task.isHeadStart && task.par,
      moves: outcome.status === 'playing' ? undefined : this.moves,
      progress: progressOf(this.movesLeft, this.task.par),
      timeMs: outcome.status === 'finished' ? this.lastMoveMs : undefined,
      gaveUpMs: outcome.status === 'gave-up' ? outcome.timeMs : undefined,
      ...this.place,
    };
  }

  fullView(): LoggedSeatState {
    const { moves, movesLeft, tower, log } = this;
    return { ...this.coarseView(), moves, movesLeft, position: tower.position, log };
  }

  /** The sender's own estimate, held to what a slow link can explain. */
  #timeOfMove(claimedMs: number | undefined, now: number, { sentSince, endsAt }: MoveWindow): number {
    const arrivalMs = now - this.startsAt;
    const madeMs = claimedMs ?? arrivalMs;
    if (arrivalMs < -TIMING.clockTolerance || (arrivalMs < 0 && madeMs < 0)) {
      throw RefusalError.from(MOVE_REFUSALS.notStarted);
    }
    const earliestMs = sentSince - this.startsAt - TIMING.lagAllowance;
    const timeMs = Math.round(Math.max(Math.min(madeMs, arrivalMs), earliestMs, this.nextMoveMs));
    // Reconnecting resets a connection's rate limit, so this keeps a seat's times from running ahead for ever.
    if (timeMs - arrivalMs > LIMITS.moves.burst * TIMING.minMoveGap) {
      throw new RefusalError('too-fast', 'That was too many moves at once. Wait a moment.');
    }
    if (endsAt !== undefined && this.startsAt + timeMs > endsAt) {
      const why = now < endsAt ? `: moves count as at least ${TIMING.minMoveGap} ms apart` : '';
      throw new RefusalError('round-over', `That move came after the end of the round${why}.`, { cause: 'late' });
    }
    return timeMs;
  }
}
