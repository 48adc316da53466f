import { apply } from '../../shared/room/apply.ts';
import { type AnyEvent, isRoomEvent, type RoomEvent } from '../../shared/room/core/events.ts';
import { CREATOR_ID, type Room } from '../../shared/room/core/room.ts';
import { isMove } from '../../shared/room/core/seat.ts';
import { formatEvents, formatRecord, formatSnapshot, parseRoom } from '../../shared/room/stored/stored.ts';
import type { Commit, StoredSnapshot } from '../storage/commit.ts';
import type { StoredRoom } from '../storage/journal.ts';

const MIN_TAIL_BYTES = 32 * 1024;
const NO_ROUNDS: Commit['rounds'] = [];
const NO_NAMES: Commit['realNames'] = new Map();

export function snapshotOf(room: Room): StoredSnapshot {
  const isUnused = room.roundCount === 0 && room.activity.seats.size === 0;
  return { text: formatSnapshot(room), unused: isUnused && room.policy.expiresUnused };
}

/** A room together with its stored form: it loads the room, applies each event, and makes the next commit of them. */
export class Recorder {
  readonly room: Room;
  #events: AnyEvent[] = [];
  #moves = 0;
  #rounds = NO_ROUNDS;
  #realNames = NO_NAMES;
  #needsSnapshot: boolean;
  #amendments: Commit['amendments'];
  #creatorKey: string | undefined;
  #snapshotBytes: number;
  #tailBytes: number;

  constructor({ snapshot, tail, version, realNames }: StoredRoom) {
    const { room, isOlder } = parseRoom(snapshot, tail, version);
    this.room = room;
    // Events are read in the format of their snapshot, so new ones cannot follow an old one.
    this.#needsSnapshot = isOlder;
    this.#snapshotBytes = snapshot.length;
    this.#tailBytes = tail.reduce((sum, batch) => sum + batch.length, 0);
    for (const { player, name } of realNames) {
      const member = room.members.get(player) ?? room.departed.get(player);
      if (member) member.realName = name;
    }
  }

  record(event: AnyEvent): void {
    const { room } = this;
    const { roundCount } = room;
    apply(room, event);
    this.#events.push(event);
    if (isMove(event)) this.#moves++;
    if (isRoomEvent(event)) this.#noteRoomEvent(event);
    const record = room.roundCount > roundCount ? room.activity.record(room) : undefined;
    if (record)
      this.#rounds = [...this.#rounds, { id: record.id, number: record.number, record: formatRecord(record) }];
  }

  #noteRoomEvent(event: RoomEvent): void {
    if (event.type === 'opened') this.#needsSnapshot = true;
    if (event.type === 'token-replaced' && event.player === CREATOR_ID) this.#creatorKey = event.tokenHash;
    if (event.type === 'renamed' || event.type === 'removed' || event.type === 'restored') {
      const { player } = event;
      const person = this.room.members.get(player) ?? this.room.departed.get(player);
      // Taking a bot away hides nothing that it did.
      const amendment = person && { player, name: person.name, removed: person.removed && !person.script };
      if (amendment) this.#amendments = [...(this.#amendments ?? []), amendment];
    }
    if (event.type === 'real-name-given' && event.realName !== undefined) {
      this.#realNames = new Map(this.#realNames).set(event.player, event.realName);
    }
  }

  takeCommit(): Commit | undefined {
    if (this.#events.length === 0) return undefined;
    const commit = {
      code: this.room.code,
      version: this.room.version,
      moves: this.#moves,
      change: this.#change(),
      rounds: this.#rounds,
      realNames: this.#realNames,
      amendments: this.#amendments,
      creatorKey: this.#creatorKey,
    };
    this.#events = [];
    this.#moves = 0;
    this.#rounds = NO_ROUNDS;
    this.#realNames = NO_NAMES;
    this.#needsSnapshot = false;
    this.#amendments = undefined;
    this.#creatorKey = undefined;
    return commit;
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
