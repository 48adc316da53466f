import { leadersIn } from '../room/class/view.ts';
import type { Moved, RoomEvent } from '../room/events.ts';
import type { RoomModel } from '../room/room.ts';
import { progressOf } from '../room/standings.ts';
import type { PlayerState } from '../room/state.ts';
import { headerOf, isListed, type Lens, lensOf, playerState, type Sight, seatState } from '../room/view.ts';
import type { Update } from './messages.ts';
import { formatRecord } from './move-codec.ts';

type Kinds = ReadonlySet<RoomEvent['type']>;

/** After these, a fresh state says it best. */
const UPHEAVALS: Kinds = new Set([
  'lobby-opened',
  'race-opened',
  'race-ended',
  'run-opened',
  'paused',
  'resumed',
  'vote-opened',
  'vote-revealed',
  'vote-closed',
  'restored',
] as const);

/** Even that one of these has happened to a player is told only to those who may see their seat. */
const PRIVATE: Kinds = new Set([
  'moved',
  'seated',
  'unseated',
  'gave-up',
  'carried-on',
  'restarted',
  'voted',
  'real-name-given',
] as const);

/**
 * What one audience has yet to be told. Events only say where to look: the update is read from the room itself.
 * One is made for each audience at each tick, so its collections are made only when they are needed.
 */
export class Changes {
  /** The version that the audience has. */
  readonly since: number;
  readonly #room: RoomModel;
  readonly #before: Lens;
  /** In a class. */
  readonly #leadersBefore: string | undefined;
  readonly #hadVote: boolean;
  #everything = false;
  #header = false;
  #hostsOwn = false;
  /** Players whose moves do not tell all that changed, each with whether everyone may know. */
  #touched: Map<string, boolean> | undefined;
  /** Each player's move records. */
  #moves: Map<string, string> | undefined;
  #moveCount = 0;
  #progressed: Set<string> | undefined;

  constructor(room: RoomModel, sight: Sight, since: number = room.version) {
    this.since = since;
    this.#room = room;
    this.#before = lensOf(room, sight);
    this.#leadersBefore = room.kind === 'class' ? String(leadersIn(room)) : undefined;
    this.#hadVote = room.activity.type === 'run' && room.activity.vote !== undefined;
  }

  /** Call it before the event is applied. */
  note(event: RoomEvent): void {
    if (event.type === 'moved') {
      this.#noteMove(event);
      if (event.movesLeft > 0) return;
    }
    if (event.type === 'token-replaced') return;
    if (event.type === 'commanded') {
      this.#header ||= this.#room.kind === 'race' && event.player === this.#room.hostId;
      return;
    }
    this.#hostsOwn ||= this.#room.kind === 'race' && (event.type === 'removed' || event.type === 'host-set');
    // Moving on from a vote takes the ballots away.
    if (UPHEAVALS.has(event.type) || (this.#hadVote && event.type === 'playback-set')) this.#everything = true;
    // The header counts seats, finishes and answers, and follows the host's presence.
    this.#header = true;
    if (!('player' in event)) return;
    this.#touched ??= new Map();
    this.#touched.set(event.player, !PRIVATE.has(event.type) || this.#touched.get(event.player) === true);
  }

  get needsState(): boolean {
    return this.#everything;
  }

  /** Whether more changed about the player than their moves can tell. */
  touches(playerId: string): boolean {
    return this.#touched?.has(playerId) === true;
  }

  /** Whether the player hosts, and must be told anew who was removed. */
  briefs(playerId: string | undefined): boolean {
    return this.#hostsOwn && playerId === this.#room.hostId;
  }

  movesOf(playerId: string): string | undefined {
    return this.#moves?.get(playerId);
  }

  /** The update as bare move records, where it is one for each version and nothing else. */
  bareMoves(): string | undefined {
    const isBare = this.#moveCount === this.#room.version - this.since && !this.#touched;
    return isBare && this.#before.sight === 'boards' ? [...(this.#moves?.values() ?? [])].join(' ') : undefined;
  }

  /** Undefined if nothing has changed that this audience can see. */
  update(): Update | undefined {
    const room = this.#room;
    // Most moves change nothing that a rival is shown.
    const isQuiet = !this.#header && !this.#touched && !this.#progressed;
    if (isQuiet && this.#before.sight === 'standings') return undefined;
    const lens = lensOf(room, this.#before.sight);
    const retold = this.#retold(lens);
    const players: PlayerState[] = [];
    const gone: string[] = [];
    for (const id of retold) {
      const member = room.members.get(id);
      if (!member) gone.push(id);
      else if (isListed(member)) players.push(playerState(room, member, lens));
    }
    const records = [...(this.#moves?.keys() ?? [])].flatMap((id) =>
      retold.has(id) ? [] : (this.#records(lens, id) ?? []),
    );
    const header = this.#header || (room.kind === 'class' && String(leadersIn(room)) !== this.#leadersBefore);
    if (!header && retold.size + records.length === 0) return undefined;
    return {
      since: this.since,
      version: room.version,
      ...(records.length > 0 && { moves: records.join(' ') }),
      ...(header && { header: headerOf(room, lens.sight) }),
      ...(players.length > 0 && { players }),
      ...(gone.length > 0 && { gone }),
    };
  }

  #noteMove({ player, move, timeMs, movesLeft }: Moved): void {
    const race = this.#room.activity;
    const seat = race.type === 'race' ? race.seats.get(player) : undefined;
    if (race.type !== 'race' || !seat) return;
    const afterMs = timeMs - (seat.lastMoveMs ?? 0);
    const record = formatRecord({
      player,
      move,
      afterMs,
      movesLeft: movesLeft === seat.movesLeft - 1 ? undefined : movesLeft,
    });
    this.#moves ??= new Map();
    const earlier = this.#moves.get(player);
    this.#moves.set(player, earlier ? `${earlier} ${record}` : record);
    this.#moveCount++;
    if (progressOf(movesLeft, race.par) === progressOf(seat.movesLeft, race.par)) return;
    this.#progressed ??= new Set();
    this.#progressed.add(player);
  }

  #retold(lens: Lens): Set<string> {
    const retold = new Set<string>();
    for (const [id, isPublic] of this.#touched ?? []) if (isPublic || lens.detailOf(id)) retold.add(id);
    for (const id of [...this.#before.singledOut, ...lens.singledOut]) {
      if (this.#before.detailOf(id) !== lens.detailOf(id)) retold.add(id);
    }
    return retold;
  }

  #records(lens: Lens, player: string): string | undefined {
    const detail = lens.detailOf(player);
    if (detail === 'full' || detail === 'board') return this.movesOf(player);
    if (!detail || !this.#progressed?.has(player)) return undefined;
    return formatRecord({ player, progress: seatState(this.#room, player, 'coarse')?.progress ?? 0 });
  }
}
