import { Changes } from '../../shared/protocol/changes.ts';
import type { Update } from '../../shared/protocol/messages.ts';
import { removedFrom } from '../../shared/room/class/view.ts';
import type { RoomEvent } from '../../shared/room/events.ts';
import type { RoomModel } from '../../shared/room/room.ts';
import { ownState, type Sight, seesEverySeat, viewOf } from '../../shared/room/view.ts';
import type { Broadcast, Peer } from './peer.ts';

// Writes to sockets are most of the server's cost, so a large audience is served less often.
const SMALL_AUDIENCE = 20;
const WAIT_PER_PEER_MS = 2.5;
const LONGEST_WAIT_MS = 265;
/** A tick this near the time serves, since the next may come too late. */
const EARLY_MS = 25;

type News = ['m', string] | ['update', Update];

/** Part of a room's audience that has one sight, and what it has yet to be told. */
export class Feed {
  readonly #room: RoomModel;
  readonly #sight: Sight;
  readonly #broadcast: Broadcast;
  /** With each peer, its player id if it has one. */
  readonly #peers = new Map<Peer, string | undefined>();
  readonly #newcomers = new Set<Peer>();
  #changes: Changes;
  /** Ahead of the audience's own version when nothing since has been theirs to see. */
  #servedVersion: number;
  #servedAt = 0;
  #hurried = false;

  constructor(room: RoomModel, sight: Sight, broadcast: Broadcast) {
    this.#room = room;
    this.#sight = sight;
    this.#broadcast = broadcast;
    this.#changes = new Changes(room, sight);
    this.#servedVersion = room.version;
  }

  get isEmpty(): boolean {
    return this.#peers.size === 0;
  }

  /** When it must next be served. Infinity if it has been told everything. */
  get dueAt(): number {
    if (this.#servedVersion === this.#room.version && this.#newcomers.size === 0) return Number.POSITIVE_INFINITY;
    const { size } = this.#peers;
    // A new stage cannot wait, or the next one could hide it.
    if (size <= SMALL_AUDIENCE || this.#hurried || this.#changes.needsState) return 0;
    return this.#servedAt + Math.min(LONGEST_WAIT_MS, size * WAIT_PER_PEER_MS);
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
    // A clock that has been put back must not silence the room.
    if (now >= this.#servedAt && now < this.dueAt - EARLY_MS) return;
    const told = this.#serve();
    if (this.#newcomers.size > 0) this.#newcomers.clear();
    this.#changes = new Changes(this.#room, this.#sight, told ? this.#room.version : this.#changes.since);
    this.#servedVersion = this.#room.version;
    this.#servedAt = now;
    this.#hurried = false;
  }

  /** Whether the audience now has the room's version. */
  #serve(): boolean {
    if (this.#changes.needsState) {
      this.#sendState([...this.#peers.keys()]);
      return true;
    }
    const news = this.#news();
    const alike: Peer[] = [];
    const seesAll = seesEverySeat(this.#sight);
    for (const [peer, playerId] of this.#peers) {
      if (this.#newcomers.has(peer)) continue;
      const isOwn = !seesAll && playerId !== undefined;
      const touched = (isOwn && this.#changes.touches(playerId)) || this.#changes.briefs(playerId);
      if (touched) this.#sendYou(peer);
      // A mover's own moves ride with the shared news, and are the acknowledgement.
      const own = isOwn && !touched ? this.#changes.movesOf(playerId) : undefined;
      if (own) peer.send(news ? [...news, own] : ['m', '', own]);
      else if (news) alike.push(peer);
    }
    if (news) this.#broadcast(alike, news);
    if (this.#newcomers.size > 0) this.#sendState([...this.#newcomers]);
    return news !== undefined;
  }

  #news(): News | undefined {
    const { since } = this.#changes;
    const { version } = this.#room;
    if (since === version) return undefined;
    const moves = this.#changes.bareMoves();
    if (moves !== undefined) return ['m', moves];
    // Newcomers get the room's version, and all of a feed must have the same.
    const update = this.#changes.update() ?? (this.#newcomers.size > 0 ? { since, version } : undefined);
    return update && ['update', update];
  }

  #sendState(peers: readonly Peer[]): void {
    for (const peer of peers) this.#sendYou(peer);
    this.#broadcast(peers, ['state', viewOf(this.#room, this.#sight)]);
  }

  #sendYou(peer: Peer): void {
    const playerId = this.#peers.get(peer);
    const member = playerId === undefined ? undefined : this.#room.members.get(playerId);
    if (!member) return;
    const own = seesEverySeat(this.#sight) ? {} : ownState(this.#room, member);
    const removed = this.#room.kind === 'race' && member.id === this.#room.hostId ? removedFrom(this.#room) : [];
    peer.send([
      'you',
      { playerId: member.id, ...own, lastRound: member.lastRound, ...(removed.length > 0 && { removed }) },
    ]);
  }
}
