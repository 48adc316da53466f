import { formatNumber } from '../../shared/format.ts';
import { LIMITS } from '../../shared/limits.ts';
import { RefusalError } from '../../shared/refusals.ts';
import { type AnyEvent, isRoomEvent } from '../../shared/room/core/events.ts';
import { supporting } from '../../shared/room/core/policy.ts';
import { type Member, memberWithToken, type Room } from '../../shared/room/core/room.ts';
import { isOrdinaryMove } from '../../shared/room/core/seat.ts';
import { audienceOf } from '../../shared/room/core/view.ts';
import { REMOVED, REPLACED } from '../../shared/room/roster/admission.ts';
import { type Broadcast, Feed, LARGE_BYTES, type Peer, PLAYER_BYTES } from './feed.ts';

const VIEWER = new RefusalError('no-seat', 'You are only watching. Join the room to take part.');
const LEFT = new RefusalError('left', 'You have left the room.');
const TOKEN_REPLACED = new RefusalError('unknown-token', 'This link has been replaced by a new one.');
const SUPERSEDED = new RefusalError('superseded', 'A newer connection has taken over from this one.');

interface PeerInfo {
  /** The seat that it holds. */
  readonly playerId?: string;
  /** The member whose commands it may send. A remote, such as a teacher's projector, has one and no seat. */
  readonly actsAs?: string;
  /** In place of those, for someone on the watch link. It lasts through their reconnects. */
  readonly viewerId?: string;
  feed: Feed;
}

/** A room's connections: whom each speaks for, which feed it is on, and which must go. */
export class Peers {
  readonly #room: Room;
  readonly #broadcast: Broadcast;
  readonly #peers = new Map<Peer, PeerInfo>();
  /** By player. */
  readonly #holders = new Map<string, Peer>();
  /** Viewers have their own, so that a projector is not slowed to the pace of a large class. */
  readonly #feeds = new Map<string, Feed>();
  readonly #hurried: Peer[] = [];
  readonly #dismissed: { readonly peer: Peer; readonly reason: RefusalError }[] = [];
  #audiencesMayHaveChanged = false;
  #groupedFor: Room['activity'] | undefined;

  constructor(room: Room, broadcast: Broadcast) {
    this.#room = room;
    this.#broadcast = broadcast;
  }

  /** When some feed must next be served. */
  get dueAt(): number {
    let dueAt = Number.POSITIVE_INFINITY;
    for (const feed of this.#feeds.values()) dueAt = Math.min(dueAt, feed.dueAt);
    return dueAt;
  }

  get viewerCount(): number {
    return this.#peers.size - this.#holders.size;
  }

  /** Takes the seat from any connection that holds it. */
  addPlayer(peer: Peer, playerId: string, isSameDevice: boolean): void {
    this.#dismiss(this.#holders.get(playerId), isSameDevice ? SUPERSEDED : REPLACED);
    this.#holders.set(playerId, peer);
    this.#add(peer, { playerId, actsAs: playerId });
  }

  /** With the hash of the host's token, it is a remote. */
  addViewer(peer: Peer, tokenHash: string | undefined, viewerId: string): void {
    const actsAs = memberWithToken(this.#room, tokenHash)?.id;
    if (tokenHash !== undefined && actsAs !== this.#room.hostId) {
      throw new RefusalError('not-host', "Only the host's token can control a room from outside its seats.");
    }
    if (this.viewerCount >= LIMITS.viewersPerRoom) {
      const most = formatNumber(LIMITS.viewersPerRoom);
      throw new RefusalError('room-full', `This room already has ${most} viewers, which is the most it allows.`, {
        cause: 'viewers',
        most: LIMITS.viewersPerRoom,
      });
    }
    this.#add(peer, actsAs === undefined ? { viewerId } : { actsAs });
  }

  /** Returns the player whose seat it held. */
  remove(peer: Peer): string | undefined {
    const info = this.#peers.get(peer);
    info?.feed.remove(peer);
    this.#peers.delete(peer);
    if (info?.playerId !== undefined) this.#holders.delete(info.playerId);
    return info?.playerId;
  }

  /** Undefined for a viewer. Throws for a connection that is not in the room. */
  seatHeldBy(peer: Peer): string | undefined {
    const info = this.#peers.get(peer);
    if (!info) throw VIEWER;
    return info.playerId;
  }

  playerOf(peer: Peer): string {
    const playerId = this.seatHeldBy(peer);
    if (playerId === undefined) throw VIEWER;
    return playerId;
  }

  viewerIdOf(peer: Peer): string | undefined {
    return this.#peers.get(peer)?.viewerId;
  }

  senderOf(peer: Peer): Member {
    const id = this.#peers.get(peer)?.actsAs;
    const member = id === undefined ? undefined : this.#room.members.get(id);
    if (!member || member.left) throw VIEWER;
    return member;
  }

  /** Call it before the event is applied. */
  note(event: AnyEvent, sender: Peer | undefined): void {
    for (const feed of this.#feeds.values()) feed.note(event);
    if (isOrdinaryMove(event)) return;
    this.#audiencesMayHaveChanged = true;
    if (!isRoomEvent(event)) return;
    if (event.type === 'removed') this.#dismiss(this.#holders.get(event.player), REMOVED);
    if (event.type === 'left') this.#dismiss(this.#holders.get(event.player), LEFT);
    if (event.type !== 'token-replaced') return;
    for (const [peer, { actsAs }] of this.#peers) {
      if (actsAs === event.player && peer !== sender) this.#dismiss(peer, TOKEN_REPLACED);
    }
  }

  /** So that the peer sees what its command did before it gets the reply. */
  hurry(peer: Peer): void {
    this.#hurried.push(peer);
  }

  serve(now: number): void {
    if (this.#audiencesMayHaveChanged) this.#regroup();
    for (let peer = this.#hurried.pop(); peer; peer = this.#hurried.pop()) this.#peers.get(peer)?.feed.hurry(peer);
    for (const [key, feed] of this.#feeds) {
      if (feed.isEmpty) this.#feeds.delete(key);
      else feed.serveIfDue(now);
    }
  }

  /** Call it only once the reasons are stored. */
  closeDismissed(): void {
    if (this.#dismissed.length === 0) return;
    for (const { peer, reason } of this.#dismissed.splice(0)) peer.close(this.#room.policy.reword(reason));
  }

  #add(peer: Peer, who: Omit<PeerInfo, 'feed'>): void {
    const feed = this.#feedFor(peer, who.playerId);
    feed.add(peer, who.playerId);
    this.#peers.set(peer, { ...who, feed });
  }

  #dismiss(peer: Peer | undefined, reason: RefusalError): void {
    if (!peer) return;
    this.remove(peer);
    this.#dismissed.push({ peer, reason });
  }

  #regroup(): void {
    this.#audiencesMayHaveChanged = false;
    let bytes = 0;
    for (const { log } of this.#room.activity.seats.values()) bytes += PLAYER_BYTES + log.length;
    const isLarge = bytes > LARGE_BYTES;
    // What a viewer may see changes only with the activity.
    const peers = this.#room.activity === this.#groupedFor ? this.#holders.values() : this.#peers.keys();
    this.#groupedFor = this.#room.activity;
    for (const peer of peers) {
      const info = this.#peers.get(peer);
      const playerId = info?.playerId;
      const feed = this.#feedFor(peer, playerId);
      if (!info || info.feed === feed) continue;
      // The move that ended their race is confirmed before a state that takes long to come.
      if (isLarge) info.feed.confirm(peer);
      info.feed.remove(peer);
      feed.add(peer, playerId);
      info.feed = feed;
    }
  }

  #feedFor({ supports }: Peer, playerId: string | undefined): Feed {
    const audience = audienceOf(this.#room, playerId);
    const isPlayer = playerId !== undefined;
    const key = `${audience.name} ${audience.seats} ${audience.group} ${isPlayer} ${supports}`;
    const feed =
      this.#feeds.get(key) ?? new Feed(this.#room, supporting(audience, supports, isPlayer), this.#broadcast);
    this.#feeds.set(key, feed);
    return feed;
  }
}
