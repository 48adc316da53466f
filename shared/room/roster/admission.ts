// Who gets in, as connections come and go.
import { LIMITS } from '../../limits.ts';
import type { Random } from '../../random.ts';
import { RefusalError } from '../../refusals.ts';
import { FEATURES } from '../../view/features.ts';
import type { Arrival } from '../core/activity.ts';
import type { AnyEvent, RoomEvent } from '../core/events.ts';
import {
  CREATOR_ID,
  everyoneIn,
  hasFeature,
  languageOf,
  type Member,
  memberWithToken,
  type Room,
  type Script,
} from '../core/room.ts';
import { cleanName, distinctName, generateName } from './names.ts';

export const REMOVED = new RefusalError('removed', 'The host removed you from this room.');
export const REPLACED = new RefusalError('replaced', 'Your seat is now open in another tab or on another device.');

export interface JoinRequest {
  readonly tokenHash: string;
  /** Whether a token that the room does not know gets a new seat. */
  readonly seatIfNew?: boolean;
  readonly name?: string;
  readonly device?: string;
  readonly supports?: readonly string[];
  /** An automatic reconnect, which must not take the seat from another device. */
  readonly resume?: boolean;
}

type Joined = Extract<RoomEvent, { type: 'joined' }>;

export function decideJoin(room: Room, request: JoinRequest, now: number, random: Random): AnyEvent[] {
  const { tokenHash, device } = request;
  const member = memberWithToken(room, tokenHash);
  if (member) {
    if (request.resume && member.device !== device) throw REPLACED;
    const takesHostingBack = member.id === CREATOR_ID && room.hostId !== CREATOR_ID;
    const hosting: RoomEvent[] = takesHostingBack ? [{ type: 'host-set', hostId: CREATOR_ID, at: now }] : [];
    return [...connect(room, member.id, member.role, request, now), ...hosting];
  }
  for (const gone of room.departed.values()) if (gone.removed && gone.tokenHash === tokenHash) throw REMOVED;
  if (!request.seatIfNew) throw new RefusalError('unknown-token', 'This room has no seat for that token.');
  if (room.locked) throw new RefusalError('room-locked', 'The host has locked this room, so no one new can join.');
  requireFreeSeat(room);
  const joined = newPerson(room, 'racer', request, now, random);
  return [joined, ...connect(room, joined.player, 'racer', request, now)];
}

/** Adds a bot or a ghost. */
export function decideAddScript(room: Room, name: string, script: Script, now: number): AnyEvent[] {
  requireFreeSeat(room, script);
  const player = String(room.joinCount + 1);
  const joined: Joined = {
    type: 'joined',
    player,
    name: distinctName(name, namesIn(room)),
    role: 'racer',
    script,
    at: now,
  };
  return [joined, ...connect(room, player, 'racer', { supports: FEATURES }, now)];
}

function connect(
  room: Room,
  player: string,
  role: Member['role'],
  { device, supports }: Pick<JoinRequest, 'device' | 'supports'>,
  now: number,
): AnyEvent[] {
  const connected: RoomEvent = { type: 'connected', player, device, supports, at: now };
  return [connected, ...(role === 'racer' ? decideArrival(room, player, { cause: 'connected', supports }, now) : [])];
}

export function decideArrival(room: Room, player: string, arrival: Arrival, now: number): AnyEvent[] {
  return hasFeature(arrival, room.activity.feature) ? room.activity.decideArrival(room, player, arrival, now) : [];
}

export function decideDisconnect(room: Room, player: string, now: number): RoomEvent[] {
  const member = room.members.get(player);
  return member?.presence.online && !member.script ? [{ type: 'disconnected', player, at: now }] : [];
}

export function newPerson(room: Room, role: Member['role'], request: JoinRequest, now: number, random: Random): Joined {
  const chosen = mayChooseName(room, role) ? cleanName(request.name ?? '') : undefined;
  const name = chosen ? distinctName(chosen, namesIn(room)) : generateName(namesIn(room), random, languageOf(room));
  return { type: 'joined', player: String(room.joinCount + 1), tokenHash: request.tokenHash, name, role, at: now };
}

export function mayChooseName({ policy }: Room, role: Member['role']): boolean {
  return !policy.assignsNames || role === 'teacher';
}

/** A name stays taken while its owner may come back, or is in the report. */
export function namesIn(room: Room, except?: Member): string[] {
  return everyoneIn(room).flatMap((member) => (member === except ? [] : [member.name]));
}

/** Someone who left in the middle of a round takes up a seat until the round is put away. */
export function requireFreeSeat(room: Room, script?: Script): void {
  const players = [...room.members.values()].filter(({ role }) => role !== 'teacher');
  if (script && players.filter((other) => other.script).length >= LIMITS.botsPerRoom) {
    throw new RefusalError('room-full', `A room can have ${LIMITS.botsPerRoom} bots and ghosts. Remove one first.`, {
      cause: 'bots',
      most: LIMITS.botsPerRoom,
    });
  }
  if (players.length >= LIMITS.playersPerRoom) {
    throw new RefusalError('room-full', `This room is full: it seats ${LIMITS.playersPerRoom}. You can still watch.`, {
      most: LIMITS.playersPerRoom,
    });
  }
}
