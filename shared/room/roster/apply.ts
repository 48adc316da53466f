import { LIMITS } from '../../limits.ts';
import type { RosterEvent } from '../events.ts';
import { unbench } from '../race/race.ts';
import { type Member, memberOf, type RoomModel } from '../room.ts';

export function applyToRoster(room: RoomModel, event: RosterEvent): void {
  if (event.type === 'joined') {
    const { type: _type, player: id, at, ...identity } = event;
    const presence = { online: false, since: at };
    const votes = { cast: 0, right: 0 };
    room.members.set(id, { id, ...identity, presence, ready: false, score: 0, votes, left: false });
    room.joinCount++;
    return;
  }
  if (event.type === 'restored') {
    const departed = room.departed.get(event.player);
    if (!departed) throw new Error('The journal restores someone who was not removed.');
    const { removed: _removed, ...member } = departed;
    room.departed.delete(member.id);
    room.members.set(member.id, member);
    if (room.activity.type === 'race') unbench(room.activity, member.id);
    return;
  }
  const member = memberOf(room, event.player);
  switch (event.type) {
    case 'connected':
      member.presence = { online: true, since: event.at };
      member.device = event.device;
      return;
    case 'disconnected':
      member.presence = { online: false, since: event.at };
      return;
    case 'renamed':
      member.name = event.name;
      return;
    case 'real-name-given':
      member.gaveRealName = true;
      member.realName = event.realName;
      return;
    case 'role-set':
      member.role = event.role;
      return;
    case 'ready-set':
      member.ready = event.ready;
      return;
    case 'left':
      if (room.activity.type === 'race' && room.activity.seats.has(member.id)) member.left = true;
      else depart(room, member, false);
      return;
    case 'removed':
      depart(room, member, true);
      return;
  }
}

/** Someone removed is remembered so that it sticks, and a pupil who leaves so that the report has them. */
export function depart({ kind, members, departed, activity }: RoomModel, member: Member, removed: boolean): void {
  members.delete(member.id);
  if (activity.type === 'run' && activity.vote && !activity.vote.answer) delete activity.vote.ballots[member.id];
  const isInReport = kind === 'class' && (member.gaveRealName || member.votes.cast > 0);
  if (member.script || !(removed || isInReport)) return;
  departed.set(member.id, { ...member, presence: { ...member.presence, online: false }, left: false, removed });
  if (departed.size <= LIMITS.departedPerRoom) return;
  // Anyone can leave a thousand times, and that must lift no removal.
  const everyone = [...departed.values()];
  const forgotten = everyone.find((other) => !other.removed) ?? everyone[0];
  if (forgotten) departed.delete(forgotten.id);
}
