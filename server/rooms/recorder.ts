import { apply } from '../../shared/room/apply.ts';
import { type AnyEvent, isRoomEvent, type RoomEvent } from '../../shared/room/core/events.ts';
import type { Filing, RoundRecord } from '../../shared/room/core/record.ts';
import { CREATOR_ID, type Room } from '../../shared/room/core/room.ts';
import { isMove, isOrdinaryMove } from '../../shared/room/core/seat.ts';
import {
  formatEvents,
  formatRoundRecord,
  formatSnapshot,
  type ParsedRoom,
  parseRoomInSteps,
} from '../../shared/room/stored/stored.ts';
import { endTurn } from '../clock.ts';
import type { Commit, StoredSnapshot } from '../storage/commit.ts';
import type { StoredRoom } from '../storage/journal.ts';

const MIN_TAIL_BYTES = 32 * 1024;
/** Of logs, in one row of a round. */
const BATCH_BYTES = 512 * 1024;
const NO_EXTRAS: Pick<Commit, 'rounds' | 'roundParts' | 'realNames' | 'amendments' | 'creatorKey'> = {
  rounds: [],
  realNames: new Map(),
};

export function snapshotOf(room: Room): StoredSnapshot {
  const isUnused = room.roundCount === 0 && room.activity.seats.size === 0;
  return { text: formatSnapshot(room), unused: isUnused && room.policy.expiresUnused };
}

/** A room together with its stored form: it loads the room, applies each event, and makes the next commit of them. */
export class Recorder {
  readonly room: Room;
  #events: AnyEvent[] = [];
  #extras = NO_EXTRAS;
  #moves = 0;
  #needsSnapshot: boolean;
  #snapshotBytes: number;
  #tailBytes: number;

  static async load(stored: StoredRoom): Promise<Recorder> {
    return new Recorder(stored, await parseRoomInSteps(stored.snapshot, stored.tail, stored.version, endTurn));
  }

  private constructor({ snapshot, tail, realNames, savedAt }: StoredRoom, { room, isOlder }: ParsedRoom) {
    this.room = room;
    // Events are read in the format of their snapshot, so new ones cannot follow an old one.
    this.#needsSnapshot = isOlder;
    // The first format did not store when the host last acted. This is the latest that it can have been.
    if (room.waitingSince === 0) room.waitingSince = savedAt;
    this.#snapshotBytes = snapshot.length;
    this.#tailBytes = tail.reduce((sum, batch) => sum + batch.length, 0);
    for (const { player, name } of realNames) {
      const member = room.members.get(player) ?? room.departed.get(player);
      if (member) member.realName = name;
    }
  }

  record(event: AnyEvent, senderId?: string): void {
    const { room } = this;
    apply(room, event);
    this.#events.push(event);
    if (isMove(event)) this.#moves++;
    if (isRoomEvent(event)) this.#noteRoomEvent(event, senderId);
    else if (!isOrdinaryMove(event)) for (const filing of room.activity.filedBy(event, room)) this.#file(filing);
  }

  takeCommit(): Commit | undefined {
    if (this.#events.length === 0) return undefined;
    const { code, version } = this.room;
    const commit = { code, version, moves: this.#moves, change: this.#change(), ...this.#extras };
    [this.#events, this.#extras, this.#moves, this.#needsSnapshot] = [[], NO_EXTRAS, 0, false];
    return commit;
  }

  #file({ record, part }: Filing): void {
    const { id, number } = record;
    const [first = [], ...rest] = part === undefined ? inBatches(record.players) : [[], record.players];
    const parts = rest.map((players, index) => ({
      round: id,
      part: part ?? index,
      isLarge: part === undefined,
      players: (): string => JSON.stringify(players),
    }));
    const { rounds, roundParts = [] } = this.#extras;
    const head = part === undefined ? [{ id, number, record: formatRoundRecord({ ...record, players: first }) }] : [];
    this.#extras = { ...this.#extras, rounds: [...rounds, ...head], roundParts: [...roundParts, ...parts] };
  }

  #noteRoomEvent(event: RoomEvent, senderId: string | undefined): void {
    const extras = this.#extras;
    if (event.type === 'opened') {
      this.#needsSnapshot = true;
    } else if (event.type === 'token-replaced' && event.player === CREATOR_ID) {
      this.#extras = { ...extras, creatorKey: event.tokenHash };
    } else if (event.type === 'real-name-given' && event.realName !== undefined) {
      this.#extras = { ...extras, realNames: new Map(extras.realNames).set(event.player, event.realName) };
    } else if (event.type === 'renamed' || event.type === 'removed' || event.type === 'restored') {
      const { player } = event;
      const person = this.room.members.get(player) ?? this.room.departed.get(player);
      // Anyone who finds an empty room can come to host it, and must not be able to rewrite its replays.
      if (!person || (senderId !== CREATOR_ID && senderId !== player)) return;
      // Taking a bot away hides nothing that it did.
      const amendment = { player, name: person.name, removed: person.removed && !person.script };
      this.#extras = { ...extras, amendments: [...(extras.amendments ?? []), amendment] };
    }
  }

  // A snapshot replaces the tail once that outweighs it, so that neither writing nor loading grows with a room's age.
  #change(): Commit['change'] {
    if (!this.#needsSnapshot) {
      const events = formatEvents(this.#events);
      this.#tailBytes += events.length;
      if (this.#tailBytes < Math.max(MIN_TAIL_BYTES, this.#snapshotBytes)) return { events };
    }
    const snapshot = snapshotOf(this.room);
    this.#snapshotBytes = snapshot.text.length;
    this.#tailBytes = 0;
    return { snapshot };
  }
}

function inBatches(players: RoundRecord['players']): RoundRecord['players'][] {
  const batches: RoundRecord['players'][] = [];
  let bytes = BATCH_BYTES;
  for (const player of players) {
    if (bytes >= BATCH_BYTES) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(player);
    bytes += player.seat.log.length;
  }
  return batches;
}
