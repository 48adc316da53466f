import { Changes } from '../../shared/protocol/changes.ts';
import type { Update } from '../../shared/protocol/messages.ts';
import { formatMovesUpdate } from '../../shared/protocol/move-codec.ts';
import type { RoomEvent } from '../../shared/room/events.ts';
import type { Room } from '../../shared/room/room.ts';
import { ownState, type Sight, seesEverySeat, viewOf } from '../../shared/room/view.ts';
import type { Broadcast, Peer } from './peer.ts';

// Writes to sockets are most of the server's cost, so a large audience is served less often.
const SMALL_AUDIENCE = 20;
const WAIT_PER_PEER_MS = 2;
const LONGEST_WAIT_MS = 200;

/** Everyone in a room who has the same sight, and what they have yet to be told. */
export class Feed {
  readonly #room: Room;
  readonly #sight: Sight;
  readonly #broadcast: Broadcast;
  /** With each peer, its player id if it has one. */
  readonly #peers = new Map<Peer, string | undefined>();
  readonly #newcomers = new Set<Peer>();
  #changes: Changes;
  #servedAt = 0;
  #hurried = false;

  constructor(room: Room, sight: Sight, broadcast: Broadcast) {
    this.#room = room;
    this.#sight = sight;
    this.#broadcast = broadcast;
    this.#changes = new Changes(room, sight);
  }

  get isBehind(): boolean {
    return this.#changes.since < this.#room.version || this.#newcomers.size > 0;
  }

  add(peer: Peer, playerId: string | undefined): void {
    this.#peers.set(peer, playerId);
    this.#newcomers.add(peer);
  }

  remove(peer: Peer): void {
    this.#peers.delete(peer);
    this.#newcomers.delete(peer);
  }

  note(event: RoomEvent): void {
    this.#changes.note(event);
  }

  /** Serve at the next chance, whatever the audience's size. */
  hurry(): void {
    this.#hurried = true;
  }

  /** Call it only when the room holds nothing but what is stored. */
  serveIfDue(now: number): void {
    if (!this.isBehind) return;
    const { size } = this.#peers;
    const wait = size <= SMALL_AUDIENCE ? 0 : Math.min(LONGEST_WAIT_MS, size * WAIT_PER_PEER_MS);
    // A new stage cannot wait, or the next one could hide it.
    const urgent = this.#hurried || this.#changes.needsState;
    if (!urgent && Math.abs(now - this.#servedAt) < wait) return;

    const all = [...this.#peers.keys()];
    if (this.#changes.needsState) {
      this.#sendState(all);
    } else {
      if (this.#changes.since < this.#room.version) this.#sendUpdate(all.filter((peer) => !this.#newcomers.has(peer)));
      this.#sendState([...this.#newcomers]);
    }
    this.#newcomers.clear();
    this.#changes = new Changes(this.#room, this.#sight);
    this.#servedAt = now;
    this.#hurried = false;
  }

  #sendState(peers: readonly Peer[]): void {
    if (peers.length === 0) return;
    for (const peer of peers) this.#sendYou(peer);
    this.#broadcast(peers, ['state', viewOf(this.#room, this.#sight)]);
  }

  #sendUpdate(peers: readonly Peer[]): void {
    if (peers.length === 0) return;
    const message = messageFor(this.#changes.update());
    const alike: Peer[] = [];
    for (const peer of peers) {
      const playerId = seesEverySeat(this.#sight) ? undefined : this.#peers.get(peer);
      const touched = playerId !== undefined && this.#changes.touches(playerId);
      if (touched) this.#sendYou(peer);
      // A mover's own moves ride with the shared update, and are the acknowledgement.
      const own = playerId === undefined || touched ? undefined : this.#changes.movesOf(playerId);
      if (own) peer.send([...message, own]);
      else alike.push(peer);
    }
    this.#broadcast(alike, message);
  }

  #sendYou(peer: Peer): void {
    const playerId = this.#peers.get(peer);
    const member = playerId === undefined ? undefined : this.#room.members.get(playerId);
    if (!member) return;
    const own = seesEverySeat(this.#sight) ? {} : ownState(this.#room, member);
    peer.send(['you', { playerId: member.id, ...own, lastRound: member.lastRound }]);
  }
}

function messageFor(update: Update): ['m', string] | ['update', Update] {
  return update.header || update.players || update.gone ? ['update', update] : ['m', formatMovesUpdate(update)];
}
