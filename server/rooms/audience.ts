import type { RoomEvent } from '../../shared/room/events.ts';
import type { RoomModel } from '../../shared/room/room.ts';
import { type Sight, sightOf } from '../../shared/room/view.ts';
import { Feed } from './feed.ts';
import type { Broadcast, Peer } from './peer.ts';

interface Place {
  readonly playerId: string | undefined;
  feed: Feed;
}

/** A room's connections: who holds which seat, and which feed each one is on. */
export class Audience {
  readonly #room: RoomModel;
  readonly #broadcast: Broadcast;
  readonly #places = new Map<Peer, Place>();
  readonly #holders = new Map<string, Peer>();
  /** Viewers have their own, so that a projector is not slowed to the pace of a large class. */
  readonly #feeds = new Map<`${Sight} ${'viewers' | 'players'}`, Feed>();
  readonly #hurried: Peer[] = [];
  #sightsMayHaveChanged = false;

  constructor(room: RoomModel, broadcast: Broadcast) {
    this.#room = room;
    this.#broadcast = broadcast;
  }

  get viewerCount(): number {
    return this.#places.size - this.#holders.size;
  }

  /** When some feed must next be served. */
  get dueAt(): number {
    let dueAt = Number.POSITIVE_INFINITY;
    for (const feed of this.#feeds.values()) dueAt = Math.min(dueAt, feed.dueAt);
    return dueAt;
  }

  playerOf(peer: Peer): string | undefined {
    return this.#places.get(peer)?.playerId;
  }

  holderOf(playerId: string): Peer | undefined {
    return this.#holders.get(playerId);
  }

  add(peer: Peer, playerId: string | undefined): void {
    const feed = this.#feedFor(playerId);
    feed.add(peer, playerId);
    this.#places.set(peer, { playerId, feed });
    if (playerId !== undefined) this.#holders.set(playerId, peer);
  }

  remove(peer: Peer): void {
    const place = this.#places.get(peer);
    place?.feed.remove(peer);
    this.#places.delete(peer);
    if (place?.playerId !== undefined) this.#holders.delete(place.playerId);
  }

  note(event: RoomEvent): void {
    for (const feed of this.#feeds.values()) feed.note(event);
    if (event.type !== 'moved' || event.movesLeft === 0) this.#sightsMayHaveChanged = true;
  }

  /** So that the peer sees what its command did before it gets the reply. */
  hurry(peer: Peer): void {
    this.#hurried.push(peer);
  }

  serve(now: number): void {
    if (this.#sightsMayHaveChanged) this.#regroup();
    for (let peer = this.#hurried.pop(); peer; peer = this.#hurried.pop()) this.#places.get(peer)?.feed.hurry();
    for (const [key, feed] of this.#feeds) {
      if (feed.isEmpty) this.#feeds.delete(key);
      else feed.serveIfDue(now);
    }
  }

  #regroup(): void {
    this.#sightsMayHaveChanged = false;
    for (const [playerId, peer] of this.#holders) {
      const place = this.#places.get(peer);
      const feed = this.#feedFor(playerId);
      if (!place || place.feed === feed) continue;
      place.feed.remove(peer);
      feed.add(peer, playerId);
      place.feed = feed;
    }
  }

  #feedFor(playerId: string | undefined): Feed {
    const sight = sightOf(this.#room, playerId);
    const key = `${sight} ${playerId === undefined ? 'viewers' : 'players'}` as const;
    const feed = this.#feeds.get(key) ?? new Feed(this.#room, sight, this.#broadcast);
    this.#feeds.set(key, feed);
    return feed;
  }
}
