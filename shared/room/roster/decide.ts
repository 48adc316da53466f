import { RefusalError } from '../../refusals.ts';
import type { RosterCommand } from '../commands.ts';
import type { RoomEvent } from '../events.ts';
import { hostStalledAt } from '../hosting.ts';
import { hasNotBegun, takePart, withdraw } from '../race/seating.ts';
import type { Member, Moment, RoomModel } from '../room.ts';
import { viewOf } from '../view.ts';
import { distinctName, generateName, requireName } from './names.ts';
import { mayChooseName, namesIn, requireFreeSeat } from './presence.ts';

const NO_SUCH_PLAYER = new RefusalError('no-such-player', 'There is no such player in this room.');

export function decideRoster(
  room: RoomModel,
  sender: Member,
  command: RosterCommand,
  { now, random, tokenHash }: Moment,
): RoomEvent[] {
  switch (command.type) {
    case 'rename':
      if (!mayChooseName(room, sender.role)) throw new RefusalError('not-allowed', 'In a class, names are given out.');
      return decideRename(room, sender, command.name);
    case 'rename-player': {
      const member = room.members.get(command.playerId);
      if (!member) throw NO_SUCH_PLAYER;
      return decideRename(room, member, command.name ?? generateName(namesIn(room), random));
    }
    case 'set-watching':
      return decideWatching(room, sender, command.watching, now);
    case 'set-locked':
      return command.locked === room.locked ? [] : [{ type: 'lock-set', locked: command.locked }];
    case 'remove':
      return decideRemove(room, sender, command.playerId);
    case 'restore':
      return decideRestore(room, command.playerId);
    case 'take-hosting':
      return decideTakeHosting(room, sender, now);
    case 'replace-token':
      return decideReplaceToken(room, sender, tokenHash);
    case 'leave':
      if (sender.role === 'teacher') {
        throw new RefusalError('not-allowed', 'A teacher cannot leave the class, only close it or delete it.');
      }
      return [...withdraw(room, sender.id, now), { type: 'left', player: sender.id }];
  }
}

function decideRename(room: RoomModel, member: Member, typed: string): RoomEvent[] {
  const name = distinctName(requireName(typed), namesIn(room, member));
  return name === member.name ? [] : [{ type: 'renamed', player: member.id, name }];
}

function decideWatching(room: RoomModel, sender: Member, watching: boolean, now: number): RoomEvent[] {
  if (sender.role === 'teacher') throw new RefusalError('not-allowed', 'A teacher has no seat.');
  const role = watching ? 'watcher' : 'racer';
  if (role === sender.role) return [];
  const seating = watching ? withdraw(room, sender.id, now) : takePart(room, sender.id, now);
  return [{ type: 'role-set', player: sender.id, role }, ...seating];
}

function decideRemove(room: RoomModel, sender: Member, player: string): RoomEvent[] {
  if (player === sender.id)
    throw new RefusalError('not-allowed', 'You cannot remove yourself. Leave the room instead.');
  if (!room.members.has(player)) {
    const wasHere = /^[1-9]\d*$/.test(player) && Number(player) <= room.joinCount;
    if (wasHere) return [];
    throw NO_SUCH_PLAYER;
  }
  if (player === room.creatorId) throw new RefusalError('not-allowed', "The room's creator cannot be removed.");
  // A seat that has been raced stays, hidden, so that no one else's rank or points change.
  const removed: RoomEvent = { type: 'removed', player };
  return hasNotBegun(room, player) ? [{ type: 'unseated', player }, removed] : [removed];
}

function decideRestore(room: RoomModel, player: string): RoomEvent[] {
  if (room.members.has(player)) return [];
  const departed = room.departed.get(player);
  if (!departed) throw NO_SUCH_PLAYER;
  if (!departed.removed) return [];
  requireFreeSeat(room, departed.script !== undefined);
  return [{ type: 'restored', player }];
}

function decideReplaceToken(room: RoomModel, sender: Member, tokenHash: string | undefined): RoomEvent[] {
  if (tokenHash === undefined || tokenHash === sender.tokenHash) return [];
  if ([...room.members.values(), ...room.departed.values()].some((other) => other.tokenHash === tokenHash)) {
    throw new RefusalError('not-allowed', 'That token is in use. Make a new one.');
  }
  return [{ type: 'token-replaced', player: sender.id, tokenHash }];
}

function decideTakeHosting(room: RoomModel, sender: Member, now: number): RoomEvent[] {
  if (sender.id === room.hostId) return [];
  if (room.kind === 'class') throw new RefusalError('not-allowed', 'Only the teacher can host a class.');
  const stalledAt = hostStalledAt(viewOf(room, 'boards'), sender.id) ?? Number.POSITIVE_INFINITY;
  if (sender.id !== room.creatorId && now < stalledAt) {
    throw new RefusalError('host-active', 'You can take over only when the host has kept you waiting for a minute.');
  }
  return [{ type: 'host-set', hostId: sender.id, at: now }];
}
