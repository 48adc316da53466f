// What one audience has yet to be told. Events only say where to look: the update is read from the room itself.
import type { Update } from '../protocol/messages.ts';
import { formatRecord } from '../protocol/move-codec.ts';
import { progressOf } from '../view/standings.ts';
import type { PlayerState } from '../view/state.ts';
import type { Activity, Spotlight } from './core/activity.ts';
import type { AnyEvent } from './core/events.ts';
import type { Audience } from './core/policy.ts';
import type { Room } from './core/room.ts';
import { isMove, isOrdinaryMove, type Moved } from './core/seat.ts';
import { detailOf, headerOf, playerView, standingsOf } from './core/view.ts';

/** There is one for each audience at each tick, and most hold only moves, so its collections are made on demand. */
export class Changes {
  /** The version that the audience has. */
  readonly since: number;
  readonly #room: Room;
  readonly #audience: Audience;
  readonly #activity: Activity;
  readonly #resyncKey: unknown;
  /** Only a class is shown one. */
  readonly #spotlight: Spotlight | undefined;
  readonly #standings: unknown;
  #needsState = false;
  /** Whether the audience cannot read some of the move records. */
  #hasHiddenMoves = false;
  /** As JSON, from before the first event that could change it. */
  #header: string | undefined;
  /** The earlier view, as JSON, of each player about whom more than moves happened. */
  #players: Map<string, string | undefined> | undefined;
  /** Each player's move records. */
  #moves: Map<string, string> | undefined;
  #moveCount = 0;
  /** The new progress of those whose progress changed. */
  #progress: Map<string, number> | undefined;

  constructor(room: Room, audience: Audience, since: number = room.version) {
    this.since = since;
    this.#room = room;
    this.#audience = audience;
    this.#activity = room.activity;
    this.#resyncKey = room.activity.resyncKey;
    this.#standings = standingsOf(room, audience);
    this.#spotlight = room.policy.hasTeacher ? room.activity.spotlight(room) : undefined;
  }

  /** Whether so much has changed that it takes a whole state to tell. */
  get needsState(): boolean {
    const { activity } = this.#room;
    return this.#needsState || activity !== this.#activity || activity.resyncKey !== this.#resyncKey;
  }

  /** Call it before the event is applied. */
  note(event: AnyEvent): void {
    if (this.needsState) {
      // The key can come round again, as when one vote is closed and no other opens.
      this.#needsState = true;
      return;
    }
    if (isMove(event)) this.#noteMove(event);
    if (isOrdinaryMove(event)) return;
    // An update can add a player only at the end of the list.
    if (event.type === 'restored') this.#needsState = true;
    const [room, audience, { player }] = [this.#room, this.#audience, event];
    this.#header ??= JSON.stringify(headerOf(room, audience));
    if (player === undefined || this.#players?.has(player)) return;
    this.#players ??= new Map();
    const detail = detailOf(room, audience, player, this.#spotlight);
    this.#players.set(player, JSON.stringify(playerView(room, audience, player, detail)));
  }

  /** Whether what the player is told of themselves may have changed by more than their moves. */
  touches(playerId: string): boolean {
    return this.#header !== undefined && (playerId === this.#room.hostId || this.#players?.has(playerId) === true);
  }

  movesOf(playerId: string): string | undefined {
    return this.#moves?.get(playerId);
  }

  /** The update as bare move records, where it is one for each version and nothing else. */
  bareMoves(): string | undefined {
    const isBare = this.#moveCount === this.#room.version - this.since && this.#header === undefined;
    return isBare && this.#audience.seats === 'full' && !this.#spotlight && !this.#hasHiddenMoves
      ? [...(this.#moves?.values() ?? [])].join(' ')
      : undefined;
  }

  /** Undefined if this audience can see nothing of what happened. */
  update(): Update | undefined {
    const [room, audience] = [this.#room, this.#audience];
    // Most moves change nothing that a rival is shown.
    if (this.#header === undefined && !this.#progress && audience.seats === 'coarse') return undefined;
    const spotlight = this.#spotlight && room.activity.spotlight(room);
    const isSpotlightMoved = JSON.stringify(spotlight) !== JSON.stringify(this.#spotlight);
    const changed = this.#changedPlayers(isSpotlightMoved ? spotlight : undefined);
    // A player's new entry has their moves in its log. A lean one has none, so the records go as well.
    const movers = [...(this.#moves?.keys() ?? [])].filter((id) => audience.isLean || !changed.has(id));
    const records = movers.flatMap((id) => this.#records(id) ?? []);
    if (this.#header === undefined && !isSpotlightMoved && records.length === 0) return undefined;

    const header = this.#header !== undefined || isSpotlightMoved ? headerOf(room, audience) : undefined;
    const players = [...changed.values()].filter((player) => player !== undefined);
    const gone = [...changed.keys()].filter((id) => !changed.get(id));
    const standings = standingsOf(room, audience);
    const news = {
      moves: records.length > 0 ? records.join(' ') : undefined,
      header: isSpotlightMoved || JSON.stringify(header) !== this.#header ? header : undefined,
      players: players.length > 0 ? players : undefined,
      gone: gone.length > 0 ? gone : undefined,
      standings: standings === this.#standings ? undefined : standings,
    };
    return Object.values(news).some(Boolean) ? { since: this.since, version: room.version, ...news } : undefined;
  }

  #noteMove({ player, move, timeMs, movesLeft }: Moved): void {
    const seat = this.#activity.seats.get(player);
    if (!seat) return;
    const isDetour = movesLeft !== seat.movesLeft - 1;
    const record = formatRecord({
      player,
      move,
      afterMs: timeMs - seat.lastMoveMs,
      movesLeft: isDetour ? movesLeft : undefined,
    });
    this.#moves ??= new Map();
    const earlier = this.#moves.get(player);
    this.#moves.set(player, earlier ? `${earlier} ${record}` : record);
    this.#moveCount++;
    if (this.#audience.seats === 'full')
      this.#hasHiddenMoves ||= detailOf(this.#room, this.#audience, player) !== 'full';
    const progress = progressOf(movesLeft, seat.task.par);
    if (progress === progressOf(seat.movesLeft, seat.task.par)) return;
    this.#progress ??= new Map();
    this.#progress.set(player, progress);
  }

  /** Those who look different to this audience, each with their new view, or undefined if they have gone. */
  #changedPlayers(movedSpotlight: Spotlight | undefined): Map<string, PlayerState | undefined> {
    const [room, audience, before] = [this.#room, this.#audience, this.#spotlight];
    const changed = new Map<string, PlayerState | undefined>();
    for (const [id, was] of this.#players ?? []) {
      const view = playerView(room, audience, id);
      if (JSON.stringify(view) !== was) changed.set(id, view);
    }
    const lit =
      movedSpotlight && before ? [before, movedSpotlight].flatMap(({ leaders, shownId }) => [...leaders, shownId]) : [];
    for (const id of lit) {
      if (id === undefined || detailOf(room, audience, id, before) === detailOf(room, audience, id)) continue;
      changed.set(id, playerView(room, audience, id));
    }
    return changed;
  }

  #records(player: string): string | undefined {
    const detail = detailOf(this.#room, this.#audience, player);
    if (detail === 'full' || detail === 'unranked') return this.movesOf(player);
    const progress = this.#progress?.get(player);
    return detail === 'coarse' && progress !== undefined ? formatRecord({ player, progress }) : undefined;
  }
}
