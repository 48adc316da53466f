import type { RoomEvent } from './events.ts';
import { applyToRace, openRace, type Race } from './race/race.ts';
import { type Activity, memberOf, type Room } from './room.ts';
import { runWith } from './run/run.ts';

/** The only code that changes a room, live and when loading alike. */
export function apply(room: Room, event: RoomEvent): void {
  room.version++;
  const { activity } = room;
  switch (event.type) {
    case 'joined': {
      const { player: id, tokenHash, name, role, at } = event;
      const presence = { online: false, since: at };
      room.members.set(id, { id, tokenHash, name, role, presence, ready: false, score: 0, left: false });
      room.joinCount++;
      return;
    }
    case 'connected':
      memberOf(room, event.player).presence = { online: true, since: event.at };
      memberOf(room, event.player).device = event.device;
      return;
    case 'disconnected':
      memberOf(room, event.player).presence = { online: false, since: event.at };
      return;
    case 'renamed':
      memberOf(room, event.player).name = event.name;
      return;
    case 'role-set':
      memberOf(room, event.player).role = event.role;
      return;
    case 'ready-set':
      memberOf(room, event.player).ready = event.ready;
      return;
    case 'left':
      if (activity.type === 'race' && activity.seats.has(event.player)) memberOf(room, event.player).left = true;
      else room.members.delete(event.player);
      return;
    case 'removed':
      room.removedTokenHashes.push(memberOf(room, event.player).tokenHash);
      room.members.delete(event.player);
      return;
    case 'host-set':
      room.hostId = event.hostId;
      return;
    case 'lock-set':
      room.locked = event.locked;
      return;
    case 'configured':
      room.settings = event.settings;
      return;
    case 'lobby-opened':
      changeActivity(room, { type: 'lobby' });
      return;
    case 'race-opened':
      for (const member of room.members.values()) member.ready = false;
      changeActivity(room, openRace(event, room.roundCount + 1));
      return;
    case 'run-opened':
      changeActivity(room, runWith(event.plan, event.playback));
      return;
    case 'playback-set':
      if (activity.type !== 'run') throw new Error('The journal holds playback outside a run.');
      room.activity = runWith(activity.plan, event.playback);
      return;
    default:
      if (activity.type !== 'race') throw new Error(`The journal holds ${event.type} outside a round.`);
      applyToRace(activity, event);
      if (event.type === 'race-ended') creditResults(room, activity);
  }
}

function creditResults(room: Room, race: Race): void {
  room.roundCount++;
  for (const [player, { moves, result }] of race.seats) {
    const member = memberOf(room, player);
    member.score += result?.points ?? 0;
    member.lastRound = { id: race.id, moves };
  }
}

function changeActivity(room: Room, activity: Activity): void {
  for (const { id, left } of room.members.values()) if (left) room.members.delete(id);
  room.activity = activity;
  room.activityNumber++;
}
