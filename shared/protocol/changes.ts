import { leadersIn } from '../room/class/view.ts';
import type { Moved, RoomEvent } from '../room/events.ts';
import type { Room } from '../room/room.ts';
import type { PlayerState } from '../room/state.ts';
import { headerOf, isListed, type Lens, lensOf, playerState, type Sight, seatState } from '../room/view.ts';
import type { Update } from './messages.ts';
import { formatRecords, type SeatRecord } from './move-codec.ts';

type Kinds = ReadonlySet<RoomEvent['type']>;

const NEW_STAGES: Kinds = new Set([
  'lobby-opened',
  'race-opened',
  'race-ended',
  'run-opened',
  'paused',
  'resumed',
  'vote-opened',
  'vote-revealed',
  'vote-closed',
] as const);

/** Even that one of these has happened to a player is told only to those who may see their seat. */
const PRIVATE: Kinds = new Set([
  'moved',
  'seated',
  'unseated',
  'gave-up',
  'restarted',
  'voted',
  'real-name-given',
] as const);

/** What one audience has yet to be told. Events only say where to look: the update is read from the room itself. */
export class Changes {
  readonly since: number;
  readonly #room: Room;
  readonly #before: Lens;
  readonly #leadersBefore: string;
  readonly #hadVote: boolean;
  #everything = false;
  #header = false;
  /** Players whose moves do not tell all that changed, each with whether everyone may know. */
  readonly #touched = new Map<string, boolean>();
  readonly #moves = new Map<string, Moved[]>();

  constructor(room: Room, sight: Sight) {
    this.since = room.version;
    this.#room = room;
    this.#before = lensOf(room, sight);
    this.#leadersBefore = String(leadersIn(room));
    this.#hadVote = room.activity.type === 'run' && room.activity.vote !== undefined;
  }

  note(event: RoomEvent): void {
    if (event.type === 'moved') {
      const moves = this.#moves.get(event.player);
      if (moves) moves.push(event);
      else this.#moves.set(event.player, [event]);
      if (event.movesLeft > 0) return;
    }
    // Moving on from a vote takes the ballots away.
    if (NEW_STAGES.has(event.type) || (this.#hadVote && event.type === 'playback-set')) this.#everything = true;
    // A class's header counts its pupils' finishes and answers.
    if (!('player' in event) || this.#room.kind === 'class') this.#header = true;
    if (!('player' in event)) return;
    const isPublic = !PRIVATE.has(event.type) || this.#touched.get(event.player) === true;
    // Someone who comes back joins the end of the list.
    if (event.type === 'restored') this.#everything = true;
    this.#touched.set(event.player, isPublic);
  }

  /** So much changed that a fresh state says it best. */
  get needsState(): boolean {
    return this.#everything;
  }

  /** Whether more changed about the player than their moves can tell. */
  touches(playerId: string): boolean {
    return this.#touched.has(playerId);
  }

  movesOf(playerId: string): string | undefined {
    const moves = this.#moves.get(playerId);
    return moves && formatRecords(moves);
  }

  update(): Update {
    const room = this.#room;
    const lens = lensOf(room, this.#before.sight);
    const retold = this.#retold(lens);
    const players: PlayerState[] = [];
    const gone: string[] = [];
    for (const id of retold) {
      const member = room.members.get(id);
      if (!member) gone.push(id);
      else if (isListed(member)) players.push(playerState(room, member, lens));
    }
    const records = [...this.#moves].flatMap(([id, moves]) => (retold.has(id) ? [] : this.#records(lens, id, moves)));
    return {
      since: this.since,
      version: room.version,
      ...(records.length > 0 && { moves: formatRecords(records) }),
      ...((this.#header || String(leadersIn(room)) !== this.#leadersBefore) && { header: headerOf(room, lens.sight) }),
      ...(players.length > 0 && { players }),
      ...(gone.length > 0 && { gone }),
    };
  }

  #retold(lens: Lens): Set<string> {
    const retold = new Set<string>();
    for (const [id, isPublic] of this.#touched) if (isPublic || lens.detailOf(id)) retold.add(id);
    for (const id of [...this.#before.singledOut, ...lens.singledOut]) {
      if (this.#before.detailOf(id) !== lens.detailOf(id)) retold.add(id);
    }
    return retold;
  }

  #records(lens: Lens, player: string, moves: readonly Moved[]): readonly SeatRecord[] {
    const detail = lens.detailOf(player);
    if (detail !== 'coarse') return detail ? moves : [];
    const { moves: count = 0, progress = 0 } = seatState(this.#room, player, 'coarse') ?? {};
    return [{ player, moves: count, progress }];
  }
}
