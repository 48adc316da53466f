import type { ServerMessage, Update } from '../../shared/protocol/messages.ts';
import type { Refusal } from '../../shared/refusals.ts';
import { Changes } from '../../shared/room/changes.ts';
import type { AnyEvent } from '../../shared/room/core/events.ts';
import type { Audience } from '../../shared/room/core/policy.ts';
import type { Room } from '../../shared/room/core/room.ts';
import { viewOf, youView } from '../../shared/room/core/view.ts';
import type { Feature } from '../../shared/view/features.ts';

/** One connection, as a room knows it. */
export interface Peer {
  readonly supports: readonly Feature[];
  send(message: ServerMessage): void;
  /** They are then written over later turns of the event loop, along with those of a crowd. */
  holdNextMessages?(): void;
  /** Says why, then hangs up. */
  close(reason: Refusal): void;
}

/** Sends one message to many peers, encoding it once. */
export type Broadcast = (peers: readonly Peer[], message: ServerMessage) => void;

/** About what a player adds to a state, beside their log. */
export const PLAYER_BYTES = 250;
/** A message larger than this takes a slow phone a noticeable time. */
export const LARGE_BYTES = 32 * 1024;

// Writes to sockets are most of the server's cost, so a large audience is served less often.
const SMALL_AUDIENCE = 20;
/** Racers see their own moves at once, and only each other's progress, so they can wait longer than those who watch boards. */
const WAIT_PER_PEER_MS = { full: 1.3, coarse: 2.5, spotlight: 2.5, none: 2.5 } as const;
const LONGEST_WAIT_MS = 265;
/** A feed that is due within this long is served now, since the next tick may come much later. */
const EARLY_MS = 25;

type FeedMessage = ['m', string] | ['update', Update];

/** Connections that share an audience, and so are sent the same messages. */
export class Feed {
  readonly #room: Room;
  readonly #audience: Audience;
  readonly #broadcast: Broadcast;
  /** With each peer, its player id if it has one. */
  readonly #peers = new Map<Peer, string | undefined>();
  readonly #newcomers = new Set<Peer>();
  #changes: Changes;
  /** The room's version at the last serving. Clients may hold an older one, because hidden changes are not sent. */
  #servedVersion: number;
  #servedAt = 0;
  #hurried = false;

  constructor(room: Room, audience: Audience, broadcast: Broadcast) {
    this.#room = room;
    this.#audience = audience;
    this.#broadcast = broadcast;
    this.#changes = new Changes(room, audience);
    this.#servedVersion = room.version;
  }

  get isEmpty(): boolean {
    return this.#peers.size === 0;
  }

  /** When it must next be served. Infinity if it has been told everything. */
  get dueAt(): number {
    if (this.#servedVersion === this.#room.version && this.#newcomers.size === 0) return Number.POSITIVE_INFINITY;
    const { size } = this.#peers;
    // A whole state goes at once, or a round's results could be replaced before they were sent.
    if (size <= SMALL_AUDIENCE || this.#hurried || this.#changes.needsState) return 0;
    return this.#servedAt + Math.min(LONGEST_WAIT_MS, size * WAIT_PER_PEER_MS[this.#audience.seats]);
  }

  add(peer: Peer, playerId: string | undefined): void {
    this.#peers.set(peer, playerId);
    this.#newcomers.add(peer);
  }

  remove(peer: Peer): void {
    this.#peers.delete(peer);
    this.#newcomers.delete(peer);
  }

  note(event: AnyEvent): void {
    this.#changes.note(event);
  }

  /** Lets the peer see at once what its command did, whatever the feed's size. */
  hurry(peer: Peer): void {
    // All that a lean pupil can change is in their own entry, so the rest of the class need not be woken.
    if (this.#audience.skipsRoster && !this.#changes.needsState) this.confirm(peer);
    else this.#hurried = true;
  }

  /** Tells a player of their own changes, ahead of the news or the state that will bring them again. */
  confirm(peer: Peer): void {
    const playerId = this.#peers.get(peer);
    if (playerId === undefined || this.#newcomers.has(peer) || !this.#changes.touches(playerId)) return;
    this.#sendYou(peer);
    peer.send(['m', '']);
  }

  /** Call it only when the room holds nothing but what is stored. */
  serveIfDue(now: number): void {
    // A clock that has been put back must not silence the room.
    if (now >= this.#servedAt && now < this.dueAt - EARLY_MS) return;
    const told = this.#serve();
    if (this.#newcomers.size > 0) this.#newcomers.clear();
    this.#changes = new Changes(this.#room, this.#audience, told ? this.#room.version : this.#changes.since);
    this.#servedVersion = this.#room.version;
    this.#servedAt = now;
    this.#hurried = false;
  }

  /** Whether the peers now have the room's version. */
  #serve(): boolean {
    if (this.#changes.needsState) {
      this.#sendState([...this.#peers.keys()]);
      return true;
    }
    const news = this.#news();
    const alike: Peer[] = [];
    const seesAll = this.#audience.seats === 'full';
    for (const [peer, playerId] of this.#peers) {
      if (this.#newcomers.has(peer)) continue;
      const touched = playerId !== undefined && this.#changes.touches(playerId);
      if (touched) this.#sendYou(peer);
      // A mover's own moves ride with the shared news, and are the acknowledgement.
      const own = playerId === undefined || seesAll || touched ? undefined : this.#changes.movesOf(playerId);
      if (own) peer.send(news ? [...news, own] : ['m', '', own]);
      else if (news) alike.push(peer);
      // A `you` takes effect with the message that follows it.
      else if (touched) peer.send(['m', '']);
    }
    if (news) this.#broadcast(alike, news);
    if (this.#newcomers.size > 0) this.#sendState([...this.#newcomers]);
    return news !== undefined;
  }

  #news(): FeedMessage | undefined {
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
    for (const peer of peers) {
      if (peers.length > SMALL_AUDIENCE) peer.holdNextMessages?.();
      this.#sendYou(peer);
    }
    this.#broadcast(peers, ['state', viewOf(this.#room, this.#audience)]);
  }

  #sendYou(peer: Peer): void {
    const playerId = this.#peers.get(peer);
    const member = playerId === undefined ? undefined : this.#room.members.get(playerId);
    if (member) peer.send(['you', youView(this.#room, this.#audience, member)]);
  }
}
