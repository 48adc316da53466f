// A race: a countdown, then everyone plays until all are done or the time is up, and the seats are ranked.
import { z } from 'zod';
import { TIMING } from '../../../limits.ts';
import { RefusalError } from '../../../refusals.ts';
import { compareSeats, leadersAmong } from '../../../view/standings.ts';
import { roomNow } from '../../../view/state.ts';
import type { Spotlight } from '../../core/activity.ts';
import type { AnyEvent, RoomEvent } from '../../core/events.ts';
import { decidePause, everyoneIn, type Member, type Room } from '../../core/room.ts';
import { dealSeat, type Moved, Seat, storedSeat } from '../../core/seat.ts';
import { event, ms, player } from '../../core/stored-values.ts';
import { Round, roundEvent, storedRound } from '../../round/round.ts';
import { LOBBY } from '../lobby/index.ts';
import { nextScriptedMove } from './scripts.ts';

export const storedRace = storedRound.extend({
  type: z.literal('race'),
  seats: z.array(storedSeat),
  expected: z.array(player).readonly(),
});

export const raceEvent = z.discriminatedUnion('type', [
  roundEvent,
  event('seated', { player }),
  event('unseated', { player }),
  event('race-began', {}),
  event('end-set', { endsAt: ms }),
]);

export type StoredRace = z.infer<typeof storedRace>;
type RaceEvent = z.infer<typeof raceEvent> | Moved;

const CALLED_OFF: RoomEvent = { type: 'opened', activity: LOBBY };
const NEVER = Number.POSITIVE_INFINITY;

export class Race extends Round {
  readonly name = 'race';
  /** Racers who were away at the start. They get a seat if they come back. */
  #expected: readonly string[];
  /** Each update asks several times, and each answer sorts the class. */
  #spotlight: { readonly version: number; readonly value: Spotlight } | undefined;

  constructor(stored: StoredRace) {
    super(
      stored,
      stored.seats.map((seat) => new Seat(seat)),
    );
    this.#expected = stored.expected;
  }

  get hidesBoards(): boolean {
    return this.winBy === 'moves' && !this.isOver;
  }

  save(): StoredRace {
    const seats = Array.from(this.seats.values(), (seat) => seat.save());
    return { type: 'race', ...this.saveRound(), seats, expected: this.#expected };
  }

  override apply(event: RaceEvent, room: Room): void {
    switch (event.type) {
      case 'seated':
        this.seats.set(event.player, new Seat(dealSeat(event.player, this.task, this.startsAt)));
        return;
      case 'unseated':
        this.seats.delete(event.player);
        return;
      case 'race-began':
        this.stage = { name: 'playing' };
        this.#expected = everyoneIn(room)
          .filter(({ id, role, script }) => role === 'racer' && !script && !this.seats.has(id))
          .map(({ id }) => id);
        return;
      case 'end-set':
        this.endsAt = event.endsAt;
        return;
      default:
        super.apply(event, room);
    }
  }

  /** The leaders are in order of seating, so that the list changes only when its members do. */
  override spotlight(room: Room): Spotlight {
    if (this.#spotlight?.version === room.version) return this.#spotlight.value;
    const racers = Array.from(this.seats.values(), (seat) => ({ id: seat.player, seat: seat.coarseView() }));
    const best = leadersAmong(racers, this.winBy);
    const leaders = racers.filter((racer) => best.includes(racer) && room.members.has(racer.id)).map(({ id }) => id);
    this.#spotlight = { version: room.version, value: { ...super.spotlight(room), leaders } };
    return this.#spotlight.value;
  }

  override decideArrival(room: Room, player: string, _cause: unknown, now: number): RaceEvent[] {
    if (this.isOver || this.seats.has(player) || roomNow(room, now) >= (this.endsAt ?? NEVER)) return [];
    return this.stage.name === 'countdown' || this.#expected.includes(player) ? [{ type: 'seated', player }] : [];
  }

  /** Going before the start leaves no trace. After it, even a removed player's seat stays, so that no rank changes. */
  override decideDeparture(room: Room, player: string, cause: 'chosen' | 'removed', now: number): RaceEvent[] {
    const seat = this.seats.get(player);
    if (this.stage.name === 'countdown' && seat?.canMove && seat.moves === 0) return [{ type: 'unseated', player }];
    return cause === 'chosen' ? this.decideGiveUp(room, player, now) : [];
  }

  /** Before the start it calls the round off. After it, moves that are already on their way still count. */
  decideEnd(room: Room, now: number): (RoomEvent | RaceEvent)[] {
    const resumed = decidePause(room, false, now);
    if (this.stage.name === 'countdown') return [...resumed, CALLED_OFF];
    const endsAt = roomNow(room, now);
    return !this.isOver && endsAt < (this.endsAt ?? NEVER) ? [{ type: 'end-set', endsAt }, ...resumed] : resumed;
  }

  override decideClose(): AnyEvent[] {
    this.requireOver();
    return [];
  }

  requireOver(): void {
    if (!this.isOver) throw new RefusalError('round-in-progress', 'A round is under way. End it first.');
  }

  override deadline(room: Room): number | undefined {
    if (this.stage.name !== 'playing') return this.isOver ? undefined : this.startsAt;
    const people = [...room.members.values()].filter(({ id, script }) => !script && this.seats.has(id));
    const unfinished = people.filter(({ id }) => this.seatOf(id).canMove);
    // Once the people are done, bots play out the rest at once.
    const doneAt =
      unfinished.length < people.length
        ? Math.max(0, ...unfinished.map((person) => this.#awaitedUntil(person)))
        : NEVER;
    const scripted = nextScriptedMove(room, this);
    if (scripted) return Math.min(doneAt, this.startsAt + scripted.request.timeMs);
    if (unfinished.length === 0) return 0;
    const limitAt = this.endsAt === undefined ? NEVER : this.#settlesAt(this.endsAt + TIMING.lagAllowance, unfinished);
    return Math.min(doneAt, limitAt);
  }

  override decideDeadline(room: Room, now: number): (RoomEvent | RaceEvent)[] {
    if (this.seats.size === 0) return [CALLED_OFF];
    if (this.stage.name === 'countdown') return [{ type: 'race-began' }];
    const scripted = nextScriptedMove(room, this);
    if (scripted)
      return this.decideMove(room, scripted.player, scripted.request, this.startsAt + scripted.request.timeMs);
    // Bots' moves that no one waited for, and moves sent faster than the least gap, are dated ahead of the clock.
    const lastMoveAt = Math.max(...Array.from(this.seats.values(), (seat) => seat.startsAt + seat.lastMoveMs));
    const at = Math.max(Math.min(now, this.endsAt ?? now), lastMoveAt);
    return [{ type: 'round-ended', at, closedAt: now, places: this.#places() }];
  }

  /** How long the others wait for a racer: for ever, unless they seem to have missed the start and have not been back. */
  #awaitedUntil({ id, presence: { online, since } }: Member): number {
    if (online || this.seatOf(id).moves > 0 || since >= (this.outage?.since ?? NEVER)) return NEVER;
    if (since <= this.beganAt) return 0;
    // A disconnect noticed soon after the start may have happened before it, so the wait is brief.
    return since <= this.beganAt + TIMING.silence ? since + TIMING.outageGrace : NEVER;
  }

  /** After an outage the ranks also wait for each racer to come back, and to bring the moves made meanwhile. */
  #settlesAt(earliest: number, unfinished: readonly Member[]): number {
    const graceUntil = this.outage?.graceUntil ?? earliest;
    const heardAt = unfinished.map(({ presence }) => (presence.online ? presence.since + TIMING.resend : graceUntil));
    return Math.max(earliest, Math.min(graceUntil, Math.max(...heardAt)));
  }

  /** Equal results share a rank, and a point is won for each rival who did worse. */
  #places(): { player: string; rank: number; points: number }[] {
    const racers = Array.from(this.seats.values(), (seat) => ({ player: seat.player, seat: seat.fullView() }));
    racers.sort((a, b) => compareSeats(a.seat, b.seat, this.winBy));
    const ties: (typeof racers)[] = [];
    for (const racer of racers) {
      const tie = ties.at(-1);
      if (tie?.[0] && compareSeats(tie[0].seat, racer.seat, this.winBy) === 0) tie.push(racer);
      else ties.push([racer]);
    }
    let ahead = 0;
    return ties.flatMap((tie) => {
      const rank = ahead + 1;
      ahead += tie.length;
      return tie.map(({ player }) => ({ player, rank, points: racers.length - ahead }));
    });
  }
}
