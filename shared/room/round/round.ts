// What a race and exploring share: everyone is dealt one task on one clock, and the round is filed when it ends.
import { z } from 'zod';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { MOVE_REFUSALS, RefusalError } from '../../refusals.ts';
import { prepareSolver } from '../../solver/solver-for.ts';
import type { LoggedSeatState, RoundState, WinBy } from '../../view/state.ts';
import { roomNow } from '../../view/state.ts';
import { Activity, type Spotlight } from '../core/activity.ts';
import type { RoomEvent } from '../core/events.ts';
import type { Filing, RoundRecord } from '../core/record.ts';
import { kindOf, personOf, type Room } from '../core/room.ts';
import { gaveUp, type Moved, type MoveRequest, type Seat, storedTask, type Task } from '../core/seat.ts';
import { count, event, ms, player, winBy } from '../core/stored-values.ts';
import { decideOutage, outage, outageNoted, sentSince } from './outage.ts';

export const storedRound = z.object({
  id: z.string(),
  task: storedTask,
  winBy,
  timeLimitMs: ms.nullable(),
  beganAt: ms,
  startsAt: ms,
  endsAt: ms.optional(),
  stage: z.discriminatedUnion('name', [
    z.object({ name: z.literal(['countdown', 'playing']) }),
    z.object({ name: z.literal('results'), closedAt: ms }),
  ]),
  outage: outage.optional(),
  shownId: player.optional(),
});

export const roundEvent = z.discriminatedUnion('type', [
  gaveUp,
  event('board-shown', { shownId: player.optional() }),
  outageNoted,
  event('round-ended', { at: ms, closedAt: ms, places: z.array(z.object({ player, rank: count, points: count })) }),
]);

export type StoredRound = z.infer<typeof storedRound>;
export type RoundEvent = z.infer<typeof roundEvent> | Moved;

export abstract class Round<RoundSeat extends Seat = Seat> extends Activity {
  abstract override readonly name: RoundRecord['activity'];
  override readonly seats: Map<string, RoundSeat>;
  readonly id: string;
  readonly task: Task;
  readonly winBy: WinBy;
  readonly timeLimitMs: number | null;
  /** When it really began. A later pause moves only `startsAt`. */
  beganAt: number;
  startsAt: number;
  /** No later move counts. */
  endsAt: number | undefined;
  stage: StoredRound['stage'];
  outage: StoredRound['outage'];
  /** Whose board is on the projector. */
  shownId: string | undefined;

  constructor(stored: StoredRound, seats: readonly RoundSeat[]) {
    super();
    this.seats = new Map(seats.map((seat) => [seat.player, seat]));
    this.id = stored.id;
    this.task = stored.task;
    this.winBy = stored.winBy;
    this.timeLimitMs = stored.timeLimitMs;
    this.beganAt = stored.beganAt;
    this.startsAt = stored.startsAt;
    this.endsAt = stored.endsAt;
    this.stage = stored.stage;
    this.outage = stored.outage;
    this.shownId = stored.shownId;
  }

  override get puzzle(): Puzzle {
    return this.task.puzzle;
  }

  override get resyncKey(): boolean {
    return this.isOver;
  }

  get isOver(): boolean {
    return this.stage.name === 'results';
  }

  /** True while showing a board on the projector would help others to cheat. */
  abstract get hidesBoards(): boolean;

  protected saveRound(): StoredRound {
    const { id, task, winBy, timeLimitMs, beganAt, startsAt, endsAt, stage, outage, shownId } = this;
    return { id, task, winBy, timeLimitMs, beganAt, startsAt, endsAt, stage, outage, shownId };
  }

  override async prepare(): Promise<void> {
    if (!this.isOver) await prepareSolver(this.puzzle);
  }

  seatOf(player: string): RoundSeat {
    const seat = this.seats.get(player);
    if (!seat) throw RefusalError.from(MOVE_REFUSALS.noSeat);
    return seat;
  }

  /** No event comes of a move that has already counted. */
  override decideMove(room: Room, player: string, request: MoveRequest, now: number): Moved[] {
    if (request.roundId !== this.id) throw RefusalError.from(MOVE_REFUSALS.roundOver);
    const seat = this.seatOf(player);
    if (request.number <= seat.moves) return [];
    if (this.isOver) throw RefusalError.from(MOVE_REFUSALS.roundOver);
    if (!seat.canMove) throw RefusalError.from(MOVE_REFUSALS.seatDone);
    if (room.pausedAt !== undefined) throw RefusalError.from(MOVE_REFUSALS.paused);
    return [seat.decideMove(request, now, { sentSince: sentSince(this.outage, now), endsAt: this.endOf(seat) })];
  }

  /** No later move of this seat's counts. */
  endOf(_seat: RoundSeat): number | undefined {
    return this.endsAt;
  }

  override decideGiveUp(room: Room, player: string, now: number): RoundEvent[] {
    return this.seats.get(player)?.decideGiveUp(roomNow(room, now)) ?? [];
  }

  override decideReload(savedAt: number, wasInUse: boolean, now: number): RoundEvent[] {
    return this.isOver ? [] : decideOutage(this.outage, savedAt, wasInUse, now);
  }

  override apply(event: RoundEvent, room: Room): void {
    switch (event.type) {
      case 'moved':
        this.seatOf(event.player).applyMove(event);
        return;
      case 'gave-up':
        this.seatOf(event.player).outcome = { status: 'gave-up', timeMs: event.timeMs };
        return;
      case 'board-shown':
        this.shownId = event.shownId;
        return;
      case 'outage-noted':
        this.outage = event.outage;
        return;
      case 'round-ended':
        this.stage = { name: 'results', closedAt: event.closedAt };
        this.endsAt = event.at;
        room.roundCount++;
        for (const { player, moves } of this.seats.values()) personOf(room, player).lastRound = { id: this.id, moves };
        for (const { player, rank, points } of event.places) {
          this.seatOf(player).place = { rank, points };
          personOf(room, player).score += points;
        }
        return;
    }
  }

  override onRoomEvent(event: RoomEvent): void {
    if (event.type !== 'resumed' || this.isOver) return;
    for (const clock of [this, ...this.seats.values()]) clock.startsAt += event.afterMs;
    if (this.stage.name === 'countdown') this.beganAt = this.startsAt;
    if (this.endsAt !== undefined) this.endsAt += event.afterMs;
  }

  override view({ roundCount }: Room): { round: RoundState } {
    const number = this.isOver ? roundCount : roundCount + 1;
    const { id, task, stage, winBy, startsAt, endsAt, seats } = this;
    const closedAt = stage.name === 'results' ? stage.closedAt : undefined;
    let finished = 0;
    for (const seat of seats.values()) if (seat.hasFinished) finished++;
    return {
      round: {
        id,
        number,
        ...task,
        stage: stage.name,
        winBy,
        startsAt,
        endsAt,
        closedAt,
        seated: seats.size,
        finished,
      },
    };
  }

  override spotlight({ members }: Room): Spotlight {
    const { shownId } = this;
    const isShown = shownId !== undefined && members.has(shownId) && this.seats.has(shownId);
    return { leaders: [], shownId: isShown ? shownId : undefined };
  }

  override filedBy({ type }: RoundEvent, room: Room): Filing[] {
    return type === 'round-ended' ? [{ record: this.record(room) }] : [];
  }

  override unfiled(room: Room): RoundRecord[] {
    return this.isOver ? [] : [this.record(room)];
  }

  protected record(room: Room): RoundRecord {
    const { stage: _stage, seated: _seated, finished: _finished, ...round } = this.view(room).round;
    const players = Array.from(this.seats.values(), (seat) => {
      const person = personOf(room, seat.player);
      return { id: person.id, name: person.name, kind: kindOf(person), ...this.recordSeat(seat) };
    });
    const { name: activity, beganAt, timeLimitMs } = this;
    const match = this.isOver ? room.match?.summary(room) : undefined;
    return { ...round, roomKind: room.policy.kind, activity, beganAt, timeLimitMs, match, players };
  }

  protected recordSeat(seat: RoundSeat): { seat: LoggedSeatState; tryCount: number } {
    return { seat: seat.fullView(), tryCount: 1 };
  }
}
