// A race: a countdown, then everyone plays until all are done or the time is up, and the seats are ranked.
import { z } from 'zod';
import { TIMING } from '../../../limits.ts';
import { RefusalError } from '../../../refusals.ts';
import { lastCallEndMs } from '../../../view/match.ts';
import { leadersAmong } from '../../../view/standings.ts';
import { type RoundState, roomNow } from '../../../view/state.ts';
import type { Arrival, Spotlight } from '../../core/activity.ts';
import { LOBBY } from '../../core/activity.ts';
import type { AnyEvent, RoomEvent } from '../../core/events.ts';
import type { Audience } from '../../core/policy.ts';
import { decidePause, everyoneIn, type Member, personOf, type Room } from '../../core/room.ts';
import { dealSeat, type Moved, Seat, storedSeat, storedTask } from '../../core/seat.ts';
import { event, ms, player } from '../../core/stored-values.ts';
import { Round, roundEvent, storedRound } from '../../round/round.ts';
import { LastCallSeat, lastCallAt } from './last-call.ts';
import { headStartFor, notePace } from './pace.ts';
import { placesIn } from './places.ts';
import { nextScriptedMove } from './scripts.ts';

export const storedRace = storedRound.extend({
  type: z.literal('race'),
  seats: z.array(storedSeat),
  expected: z.array(player).readonly(),
  /** With head starts: the pace that they make up for. */
  fastestPace: z.number().optional(),
  /** In a race that has one. Its time is since the start. */
  lastCall: z.object({ timeMs: ms.optional() }).optional(),
  finalists: z.array(player).readonly().optional(),
});

export const raceEvent = z.discriminatedUnion('type', [
  roundEvent,
  event('seated', { player, task: storedTask.optional() }),
  event('unseated', { player }),
  event('race-began', {}),
  event('last-called', { timeMs: ms }),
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
  readonly #fastestPace: number | undefined;
  #lastCall: StoredRace['lastCall'];
  readonly #finalists: readonly string[] | undefined;
  /** Each update asks several times, and each answer sorts the class. */
  #spotlight: { readonly version: number; readonly value: Spotlight } | undefined;

  constructor(stored: StoredRace) {
    super(
      stored,
      stored.seats.map((seat) => (stored.lastCall ? new LastCallSeat(seat) : new Seat(seat))),
    );
    this.#expected = stored.expected;
    this.#fastestPace = stored.fastestPace;
    this.#lastCall = stored.lastCall;
    this.#finalists = stored.finalists;
  }

  get hidesBoards(): boolean {
    return this.winBy === 'moves' && !this.isOver;
  }

  save(): StoredRace {
    const seats = Array.from(this.seats.values(), (seat) => seat.save());
    const rules = { fastestPace: this.#fastestPace, lastCall: this.#lastCall, finalists: this.#finalists };
    return { type: 'race', ...this.saveRound(), seats, expected: this.#expected, ...rules };
  }

  override endOf(seat: Seat): number | undefined {
    const calledMs = this.#lastCall?.timeMs;
    if (calledMs === undefined || !(seat instanceof LastCallSeat)) return this.endsAt;
    return Math.min(this.endsAt ?? NEVER, this.startsAt + lastCallEndMs(calledMs, seat.closest.timeMs));
  }

  override apply(event: RaceEvent, room: Room): void {
    switch (event.type) {
      case 'seated': {
        const dealt = dealSeat(event.player, event.task ?? this.task, this.startsAt);
        this.seats.set(event.player, this.#lastCall ? new LastCallSeat(dealt) : new Seat(dealt));
        return;
      }
      case 'unseated':
        this.seats.delete(event.player);
        return;
      case 'race-began':
        this.stage = { name: 'playing' };
        this.#expected = everyoneIn(room)
          .filter(({ id, role, script }) => role === 'racer' && !script && !this.seats.has(id))
          .map(({ id }) => id);
        return;
      case 'last-called':
        this.#lastCall = { timeMs: event.timeMs };
        this.endsAt = Math.min(this.endsAt ?? NEVER, this.startsAt + event.timeMs + TIMING.lastCall.most);
        return;
      case 'round-ended':
        super.apply(event, room);
        if (this.winBy !== 'time') return;
        for (const seat of this.seats.values()) notePace(personOf(room, seat.player), seat, this.playedMs(seat));
        return;
      case 'end-set':
        this.endsAt = event.endsAt;
        return;
      default:
        super.apply(event, room);
    }
  }

  /** At the results: how long the seat was played. */
  playedMs(seat: Seat): number {
    const { timeMs, gaveUpMs } = seat.coarseView();
    return timeMs ?? gaveUpMs ?? (this.endOf(seat) ?? this.startsAt) - this.startsAt;
  }

  override view(room: Room): { round: RoundState } {
    return { round: { ...super.view(room).round, lastCallMs: this.#lastCall?.timeMs } };
  }

  /** A class watches both boards of its final. The two who race see only each other's progress. */
  override audience(usual: Audience, player: string | undefined): Audience {
    const watches = this.#finalists && usual.seats === 'spotlight' && !this.#finalists.includes(player ?? '');
    return watches ? { ...usual, name: 'final', seesLeadersPlay: true } : usual;
  }

  /** The leaders are in order of seating, so that the list changes only when its members do. */
  override spotlight(room: Room): Spotlight {
    if (this.#spotlight?.version === room.version) return this.#spotlight.value;
    const racers = Array.from(this.seats.values(), (seat) => ({ id: seat.player, seat: seat.coarseView() }));
    const best = this.#finalists ? racers : leadersAmong(racers, this.winBy);
    const leaders = racers.filter((racer) => best.includes(racer) && room.members.has(racer.id)).map(({ id }) => id);
    this.#spotlight = { version: room.version, value: { ...super.spotlight(room), leaders } };
    return this.#spotlight.value;
  }

  override decideArrival(room: Room, player: string, { supports }: Arrival, now: number): RaceEvent[] {
    if (this.#finalists?.includes(player) === false) return [];
    if (this.isOver || this.seats.has(player) || roomNow(room, now) >= (this.endsAt ?? NEVER)) return [];
    if (this.stage.name !== 'countdown' && !this.#expected.includes(player)) return [];
    const task = headStartFor({ ...room.members.get(player), supports }, this.task, this.#fastestPace);
    return [{ type: 'seated', player, task }];
  }

  /** Going before the start leaves no trace. After it, even a removed player's seat stays, so that no rank changes. */
  override decideDeparture(room: Room, player: string, cause: 'chosen' | 'removed', now: number): RaceEvent[] {
    const seat = this.seats.get(player);
    if (this.stage.name === 'countdown' && seat?.canMove && seat.moves === 0) return [{ type: 'unseated', player }];
    return cause === 'chosen' ? this.decideGiveUp(room, player, now) : [];
  }

  /** Before the start it calls the round off. After it, moves that are already on their way still count. */
  override decideEnd(room: Room, now: number): (RoomEvent | RaceEvent)[] {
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
    const callAt = this.#callAt(room);
    if (scripted) return Math.min(doneAt, callAt, this.startsAt + scripted.request.timeMs);
    if (unfinished.length === 0) return 0;
    const endsAt = Math.max(...unfinished.map(({ id }) => this.endOf(this.seatOf(id)) ?? NEVER));
    return Math.min(doneAt, callAt, this.#settlesAt(endsAt + TIMING.lagAllowance, unfinished));
  }

  override decideDeadline(room: Room, now: number): (RoomEvent | RaceEvent)[] {
    if (this.seats.size === 0) return [CALLED_OFF];
    if (this.stage.name === 'countdown') return [{ type: 'race-began' }];
    const scripted = nextScriptedMove(room, this);
    const nextAt = scripted ? this.startsAt + scripted.request.timeMs : now;
    const callAt = this.#callAt(room);
    // A call that was due while the server was down still gives everyone their time.
    if (callAt <= nextAt) return [{ type: 'last-called', timeMs: Math.max(callAt, now) - this.startsAt }];
    if (scripted) return this.decideMove(room, scripted.player, scripted.request, nextAt);
    // Bots' moves that no one waited for, and moves sent faster than the least gap, are dated ahead of the clock.
    const lastMoveAt = Math.max(...Array.from(this.seats.values(), (seat) => seat.startsAt + seat.lastMoveMs));
    const at = Math.max(Math.min(now, this.endsAt ?? now), lastMoveAt);
    return [{ type: 'round-ended', at, closedAt: now, places: placesIn(this) }];
  }

  #callAt(room: Room): number {
    const isToCome = this.#lastCall && this.#lastCall.timeMs === undefined && this.endsAt === undefined;
    return isToCome && [...this.seats.values()].some(({ canMove }) => canMove) ? lastCallAt(room, this) : NEVER;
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
}
