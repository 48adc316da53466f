import { RefusalError } from '../../refusals.ts';
import type { RosterCommand } from '../commands.ts';
import type { RoomEvent } from '../events.ts';
import { hostStalledAt } from '../hosting.ts';
import { seatIfCountingDown, withdraw } from '../race/seating.ts';
import type { Member, Room } from '../room.ts';
import { viewOf } from '../view.ts';
import { cleanName, distinctName } from './names.ts';
import { mayChooseName, namesIn } from './presence.ts';

export function decideRoster(room: Room, sender: Member, command: RosterCommand, now: number): RoomEvent[] {
  switch (command.type) {
    case 'rename':
      return decideRename(room, sender, command.name);
    case 'set-watching':
      return decideWatching(room, sender, command.watching);
    case 'set-locked':
      return command.locked === room.locked ? [] : [{ type: 'lock-set', locked: command.locked }];
    case 'remove':
      return decideRemove(room, sender, command.playerId);
    case 'take-hosting':
      return decideTakeHosting(room, sender, now);
    case 'leave':
      if (sender.role === 'teacher') {
        throw new RefusalError('not-allowed', 'A teacher cannot leave the class, only close it or delete it.');
      }
      return [...withdraw(room, sender.id), { type: 'left', player: sender.id }];
  }
}

function decideRename(room: Room, sender: Member, typed: string): RoomEvent[] {
  if (!mayChooseName(room, sender.role)) throw new RefusalError('not-allowed', 'In a class, names are given out.');
  const clean = cleanName(typed);
  if (!clean) throw new RefusalError('invalid-name', 'A name needs at least one letter, digit or emoji.');
  const name = distinctName(clean, namesIn(room, sender));
  return name === sender.name ? [] : [{ type: 'renamed', player: sender.id, name }];
}

function decideWatching(room: Room, sender: Member, watching: boolean): RoomEvent[] {
  if (sender.role === 'teacher') throw new RefusalError('not-allowed', 'A teacher has no seat.');
  const role = watching ? 'watcher' : 'racer';
  if (role === sender.role) return [];
  const seating = watching ? withdraw(room, sender.id) : seatIfCountingDown(room, sender.id);
  return [{ type: 'role-set', player: sender.id, role }, ...seating];
}

function decideRemove(room: Room, sender: Member, player: string): RoomEvent[] {
  if (player === sender.id)
    throw new RefusalError('not-allowed', 'You cannot remove yourself. Leave the room instead.');
  if (!room.members.has(player)) {
    const wasHere = /^[1-9]\d*$/.test(player) && Number(player) <= room.joinCount;
    if (wasHere) return [];
    throw new RefusalError('no-such-player', 'There is no such player in this room.');
  }
  if (player === room.creatorId) throw new RefusalError('not-allowed', "The room's creator cannot be removed.");
  const seated = room.activity.type === 'race' && room.activity.seats.has(player);
  const removed: RoomEvent = { type: 'removed', player };
  return seated ? [{ type: 'unseated', player }, removed] : [removed];
}

function decideTakeHosting(room: Room, sender: Member, now: number): RoomEvent[] {
  if (sender.id === room.hostId) return [];
  if (room.kind === 'class') throw new RefusalError('not-allowed', 'Only the teacher can host a class.');
  const stalledAt = hostStalledAt(viewOf(room, 'boards'), sender.id) ?? Number.POSITIVE_INFINITY;
  if (sender.id !== room.creatorId && now < stalledAt) {
    throw new RefusalError('host-active', 'You can take over only when the host has kept you waiting for a minute.');
  }
  return [{ type: 'host-set', hostId: sender.id }];
}
