// Who gets in, and who hosts, as connections come and go.
import { LIMITS } from '../../limits.ts';
import { RefusalError } from '../../refusals.ts';
import type { JoinRequest } from '../commands.ts';
import type { RoomEvent } from '../events.ts';
import { seatIfOpen } from '../race/seating.ts';
import { type Member, type Moment, memberWithToken, type Role, type RoomModel } from '../room.ts';
import { TIMING } from '../timing.ts';
import { cleanName, distinctName, generateName } from './names.ts';

export const REMOVED = new RefusalError('removed', 'The host removed you from this room.');
export const REPLACED = new RefusalError('replaced', 'Your seat is now open in another tab or on another device.');

export function decideJoin(room: RoomModel, request: JoinRequest, moment: Moment): RoomEvent[] {
  const { tokenHash, device } = request;
  const member = memberWithToken(room, tokenHash);
  if (member) return decideReturn(room, member, request, moment.now);
  for (const departed of room.departed.values())
    if (departed.removed && departed.tokenHash === tokenHash) throw REMOVED;
  if (!request.seatIfNew) throw new RefusalError('unknown-token', 'This room has no seat for that token.');
  if (room.locked) throw new RefusalError('room-locked', 'The host has locked this room, so no one new can join.');
  requireFreeSeat(room);
  const joined = newMember(room, 'racer', request, moment);
  return [
    joined,
    { type: 'connected', player: joined.player, device, at: moment.now },
    ...seatIfOpen(room, joined.player, moment.now),
  ];
}

function decideReturn(room: RoomModel, member: Member, { device, resume }: JoinRequest, now: number): RoomEvent[] {
  if (resume && member.device !== device) throw REPLACED;
  const events: RoomEvent[] = [{ type: 'connected', player: member.id, device, at: now }];
  if (member.id === room.creatorId && room.hostId !== member.id)
    events.push({ type: 'host-set', hostId: member.id, at: now });
  if (member.role === 'racer') events.push(...seatIfOpen(room, member.id, now));
  return events;
}

export function newMember(
  room: RoomModel,
  role: Role,
  { tokenHash, name: typed }: Pick<JoinRequest, 'tokenHash' | 'name'>,
  { now, random }: Moment,
): Extract<RoomEvent, { type: 'joined' }> {
  const chosen = mayChooseName(room, role) ? cleanName(typed ?? '') : undefined;
  const name = chosen ? distinctName(chosen, namesIn(room)) : generateName(namesIn(room), random);
  return { type: 'joined', player: String(room.joinCount + 1), tokenHash, name, role, at: now };
}

/** Pupils' names are on the projector, so the server picks them. */
export function mayChooseName(room: RoomModel, role: Role): boolean {
  return room.kind !== 'class' || role === 'teacher';
}

export function namesIn(room: RoomModel, except?: Member): string[] {
  // A name stays taken while its owner may come back, or is in the report.
  const everyone = [...room.members.values(), ...room.departed.values()];
  return everyone.filter((member) => member !== except).map((member) => member.name);
}

/** Someone who left in the middle of a round holds a seat until it is put away. */
export function requireFreeSeat(room: RoomModel, forScript = false): void {
  const players = [...room.members.values()].filter((member) => member.role !== 'teacher');
  if (forScript && players.filter(({ script }) => script).length >= LIMITS.botsPerRoom) {
    throw new RefusalError('room-full', `A room can have ${LIMITS.botsPerRoom} bots and ghosts. Remove one first.`);
  }
  if (players.length >= LIMITS.playersPerRoom) {
    throw new RefusalError('room-full', `This room is full: it seats ${LIMITS.playersPerRoom}. You can still watch.`);
  }
}

export function decideDisconnect(room: RoomModel, playerId: string, now: number): RoomEvent[] {
  const member = room.members.get(playerId);
  return member?.presence.online && !member.script ? [{ type: 'disconnected', player: playerId, at: now }] : [];
}

/** When hosting passes from an absent host, and to whom. In a class it never does. */
export function pendingHandover(room: RoomModel): { readonly at: number; readonly heir: Member } | undefined {
  const host = room.members.get(room.hostId);
  const presence = host && !host.left ? host.presence : undefined;
  if (room.kind === 'class' || presence?.online) return undefined;
  const present = [...room.members.values()].filter(
    (member) => member.presence.online && !member.left && !member.script,
  );
  const heir = present.find(({ role }) => role === 'racer') ?? present[0];
  return heir && { at: presence ? presence.since + TIMING.hostAbsence : 0, heir };
}
