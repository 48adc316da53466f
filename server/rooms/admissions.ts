import { formatNumber } from '../../shared/format.ts';
import { LIMITS } from '../../shared/limits.ts';
import { RefusalError } from '../../shared/refusals.ts';
import type { JoinRequest } from '../../shared/room/commands.ts';
import type { RoomEvent } from '../../shared/room/events.ts';
import { memberWithToken, type RoomModel } from '../../shared/room/room.ts';
import { REMOVED, REPLACED } from '../../shared/room/roster/presence.ts';
import type { Audience } from './audience.ts';
import type { Peer } from './peer.ts';

const VIEWER = new RefusalError('no-seat', 'You are only watching. Join the room to take part.');
const LEFT = new RefusalError('left', 'You have left the room.');
const TOKEN_REPLACED = new RefusalError('unknown-token', 'This link has been replaced by a new one.');
const SUPERSEDED = new RefusalError('superseded', 'A newer connection has taken over from this one.');

/** Which connections are let into a room's audience, whom each speaks for, and which must go. */
export class Admissions {
  readonly #room: RoomModel;
  readonly #audience: Audience;
  /** Viewers that may send commands, each with the member for whom it does. */
  readonly #remotes = new Map<Peer, string>();
  readonly #dismissed: { readonly peer: Peer; readonly reason: RefusalError }[] = [];

  constructor(room: RoomModel, audience: Audience) {
    this.#room = room;
    this.#audience = audience;
  }

  /** `join` records the member's arrival, or throws. */
  seat(peer: Peer, { tokenHash, device }: JoinRequest, join: () => void): void {
    const previousDevice = memberWithToken(this.#room, tokenHash)?.device;
    join();
    const playerId = memberWithToken(this.#room, tokenHash)?.id;
    if (playerId === undefined) throw new Error('Joining made no member.');
    this.#dismiss(
      this.#audience.holderOf(playerId),
      device !== undefined && device === previousDevice ? SUPERSEDED : REPLACED,
    );
    this.#audience.add(peer, playerId);
  }

  admitViewer(peer: Peer): void {
    if (this.#audience.viewerCount >= LIMITS.viewersPerRoom) {
      const most = formatNumber(LIMITS.viewersPerRoom);
      throw new RefusalError('room-full', `This room already has ${most} viewers, which is the most it allows.`);
    }
    this.#audience.add(peer, undefined);
  }

  admitRemote(peer: Peer, tokenHash: string): void {
    const { hostId } = this.#room;
    if (memberWithToken(this.#room, tokenHash)?.id !== hostId) {
      throw new RefusalError('not-host', "Only the host's token can control a room from outside its seats.");
    }
    this.admitViewer(peer);
    this.#remotes.set(peer, hostId);
  }

  forget(peer: Peer): void {
    this.#audience.remove(peer);
    this.#remotes.delete(peer);
  }

  playerOf(peer: Peer): string {
    const playerId = this.#audience.playerOf(peer);
    if (playerId === undefined) throw VIEWER;
    return playerId;
  }

  commanderOf(peer: Peer): string {
    const member = this.#room.members.get(this.#remotes.get(peer) ?? '');
    return member && !member.left ? member.id : this.playerOf(peer);
  }

  /** Sends away every connection that came in by the member's old token, but the one that replaced it. */
  revoke(playerId: string, except: Peer): void {
    const remotes = [...this.#remotes].flatMap(([peer, id]) => (id === playerId ? [peer] : []));
    for (const peer of [this.#audience.holderOf(playerId), ...remotes]) {
      if (peer !== except) this.#dismiss(peer, TOKEN_REPLACED);
    }
  }

  note(event: RoomEvent): void {
    if (event.type === 'removed') this.#dismiss(this.#audience.holderOf(event.player), REMOVED);
    if (event.type === 'left') this.#dismiss(this.#audience.holderOf(event.player), LEFT);
  }

  /** Only once the reasons are stored. */
  closeDismissed(word: (reason: RefusalError) => RefusalError): void {
    if (this.#dismissed.length > 0) for (const { peer, reason } of this.#dismissed.splice(0)) peer.close(word(reason));
  }

  #dismiss(peer: Peer | undefined, reason: RefusalError): void {
    if (!peer) return;
    this.forget(peer);
    this.#dismissed.push({ peer, reason });
  }
}
