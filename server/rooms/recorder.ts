import { apply } from '../../shared/room/apply.ts';
import type { RoomEvent } from '../../shared/room/events.ts';
import type { RoomModel } from '../../shared/room/room.ts';
import { formatEvents, fromSnapshot, parseEvents, recordOf, toSnapshot } from '../../shared/room/stored.ts';
import type { Commit, StoredSnapshot } from '../storage/commit.ts';
import type { StoredRoom } from '../storage/journal.ts';

const MIN_TAIL_BYTES = 32 * 1024;
const NO_ROUNDS: Commit['rounds'] = [];
const NO_NAMES: Commit['realNames'] = new Map();

const ACCESS_EVENTS: readonly RoomEvent['type'][] = ['removed', 'restored', 'token-replaced', 'race-ended'];

function accessOf({ members, departed, creatorId }: RoomModel): Commit['access'] {
  const removed = [...departed.values()].filter(({ removed, script }) => removed && !script).map(({ id }) => id);
  return { creatorKey: members.get(creatorId)?.tokenHash, removed };
}

export function snapshotOf(room: RoomModel): StoredSnapshot {
  return {
    text: JSON.stringify(toSnapshot(room)),
    unused: room.kind === 'race' && room.roundCount === 0 && room.activity.type !== 'race',
  };
}

/** A room together with its stored form: it loads the room, and turns each change into the next commit. */
export class Recorder {
  readonly room: RoomModel;
  #events: RoomEvent[] = [];
  #moves = 0;
  #rounds = NO_ROUNDS;
  #realNames = NO_NAMES;
  #accessChanged = false;
  #snapshotBytes: number;
  #tailBytes = 0;

  constructor({ snapshot, tail, realNames }: StoredRoom) {
    this.room = fromSnapshot(JSON.parse(snapshot));
    this.#snapshotBytes = snapshot.length;
    for (const batch of tail) {
      for (const event of parseEvents(batch)) apply(this.room, event);
      this.#tailBytes += batch.length;
    }
    for (const { player, name } of realNames) {
      const member = this.room.members.get(player) ?? this.room.departed.get(player);
      if (member) member.realName = name;
    }
  }

  record(event: RoomEvent): void {
    apply(this.room, event);
    if (event.type === 'real-name-given' && event.realName !== undefined)
      this.#realNames = new Map(this.#realNames).set(event.player, event.realName);
    if (event.type === 'moved') this.#moves++;
    else if (ACCESS_EVENTS.includes(event.type)) this.#accessChanged = true;
    this.#events.push(event.type === 'real-name-given' ? { type: event.type, player: event.player } : event);
    const { activity } = this.room;
    if (event.type === 'race-ended' && activity.type === 'race') {
      const record = JSON.stringify(recordOf(this.room, activity));
      this.#rounds = [...this.#rounds, { id: activity.id, number: activity.number, record }];
    }
  }

  takeCommit(): Commit | undefined {
    if (this.#events.length === 0) return undefined;
    const { code, version } = this.room;
    const commit = {
      code,
      version,
      moves: this.#moves,
      change: this.#change(),
      rounds: this.#rounds,
      realNames: this.#realNames,
      access: this.#accessChanged ? accessOf(this.room) : undefined,
    };
    this.#accessChanged = false;
    this.#events = [];
    this.#moves = 0;
    this.#rounds = NO_ROUNDS;
    this.#realNames = NO_NAMES;
    return commit;
  }

  // A snapshot waits until the tail outweighs the last one, so that neither writing nor loading grows with a room's age.
  #change(): Commit['change'] {
    const events = formatEvents(this.#events);
    this.#tailBytes += events.length;
    const opensRound = this.#events.some(({ type }) => type === 'race-opened');
    if (!opensRound && this.#tailBytes < Math.max(MIN_TAIL_BYTES, this.#snapshotBytes)) return { events };
    const snapshot = snapshotOf(this.room);
    this.#snapshotBytes = snapshot.text.length;
    this.#tailBytes = 0;
    return { snapshot };
  }
}
