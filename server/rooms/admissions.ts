import { formatNumber } from '../../shared/format.ts';
import { LIMITS } from '../../shared/limits.ts';
import { type Refusal, RefusalError } from '../../shared/refusals.ts';
import type { JoinRequest } from '../../shared/room/commands.ts';
import type { RoomEvent } from '../../shared/room/events.ts';
import { memberWithToken, type RoomModel } from '../../shared/room/room.ts';
import { REMOVED, REPLACED } from '../../shared/room/roster/presence.ts';
import type { Audience } from './audience.ts';
import type { Peer } from './peer.ts';

const VIEWER = new RefusalError('no-seat', 'You are only watching. Join the room to take part.');
const LEFT = new RefusalError('left', 'You have left the room.');
const SUPERSEDED = new RefusalError('superseded', 'A newer connection has taken over from this one.');

/** Which connections are let into a room's audience, whom each speaks for, and which must go. */
export class Admissions {
  readonly #room: RoomModel;
  readonly #audience: Audience;
  /** Viewers that may send commands, each with the hash of the token by which it does. */
  readonly #remotes = new WeakMap<Peer, string>();
  readonly #dismissed: { readonly peer: Peer; readonly reason: Refusal }[] = [];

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
    this.#dismiss(playerId, device !== undefined && device === previousDevice ? SUPERSEDED : REPLACED);
    this.#audience.add(peer, playerId);
  }

  admitViewer(peer: Peer): void {
    if (this.#audience.viewerCount >= LIMITS.viewersPerRoom) {
      const most = formatNumber(LIMITS.viewersPerRoom);
      throw new RefusalError('room-full', `This room already has ${most} viewers, which is the most it allows.`);
    }
    this.#audience.add(peer, undefined);
  }

  allowCommands(peer: Peer, tokenHash: string): void {
    if (memberWithToken(this.#room, tokenHash)?.id !== this.#room.hostId) {
      throw new RefusalError('not-host', "Only the host's token can control a room from outside its seats.");
    }
    this.#remotes.set(peer, tokenHash);
  }

  playerOf(peer: Peer): string {
    const playerId = this.#audience.playerOf(peer);
    if (playerId === undefined) throw VIEWER;
    return playerId;
  }

  commanderOf(peer: Peer): string {
    const tokenHash = this.#remotes.get(peer);
    return (tokenHash && memberWithToken(this.#room, tokenHash)?.id) ?? this.playerOf(peer);
  }

  note(event: RoomEvent): void {
    if (event.type === 'removed') this.#dismiss(event.player, REMOVED);
    if (event.type === 'left') this.#dismiss(event.player, LEFT);
  }

  /** Only once the reasons are stored. */
  closeDismissed(): void {
    if (this.#dismissed.length > 0) for (const { peer, reason } of this.#dismissed.splice(0)) peer.close(reason);
  }

  #dismiss(playerId: string, reason: Refusal): void {
    const peer = this.#audience.holderOf(playerId);
    if (!peer) return;
    this.#audience.remove(peer);
    this.#dismissed.push({ peer, reason });
  }
}
