import { LIMITS } from '../../limits.ts';
import type { RosterEvent } from '../events.ts';
import { hasSeat, type Member, memberOf, type RoomModel } from '../room.ts';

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
    restore(room, event.player);
    return;
  }
  const member = memberOf(room, event.player);
  switch (event.type) {
    case 'connected':
      member.presence = { online: true, since: event.at };
      // A reconnect is no sign of life, but opening the room is.
      if (event.device === undefined || event.device !== member.device) room.waitingSince = event.at;
      member.device = event.device;
      return;
    case 'commanded':
      if (event.key !== undefined) member.keys = [...(member.keys ?? []), event.key].slice(-LIMITS.commandKeys);
      if (member.id === room.hostId) room.waitingSince = event.at;
      return;
    case 'token-replaced':
      member.tokenHash = event.tokenHash;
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
      if (hasSeat(room, member.id)) member.left = true;
      else depart(room, member, false);
      return;
    case 'removed':
      depart(room, member, true);
      return;
  }
}

/** Someone removed is remembered so that it sticks, and a pupil who leaves so that the report has them. */
export function depart(room: RoomModel, member: Member, removed: boolean): void {
  const { kind, members, departed, activity } = room;
  members.delete(member.id);
  const vote = activity.type === 'run' ? activity.vote : undefined;
  const ballot = vote?.ballots[member.id];
  if (vote && ballot && !vote.answer) {
    delete vote.ballots[member.id];
    if (removed) vote.setAside = { ...vote.setAside, [member.id]: ballot };
  }
  const isInReport = kind === 'class' && (member.gaveRealName || member.votes.cast > 0);
  if (member.script ? !(removed && hasSeat(room, member.id)) : !(removed || isInReport)) return;
  const online = member.script !== undefined;
  departed.set(member.id, { ...member, presence: { ...member.presence, online }, removed });
  if (departed.size <= LIMITS.departedPerRoom) return;
  // Anyone can leave a thousand times, and that must lift no removal.
  const everyone = [...departed.values()].filter(({ id }) => !hasSeat(room, id));
  const forgotten = everyone.find((other) => !other.removed) ?? everyone[0];
  if (forgotten) departed.delete(forgotten.id);
}

function restore(room: RoomModel, id: string): void {
  const { members, departed, activity } = room;
  const remembered = departed.get(id);
  if (!remembered) throw new Error('The journal restores someone who was not removed.');
  // Whoever had left by choice stays gone, and is listed only while a round holds their seat.
  if (remembered.left && !hasSeat(room, id)) {
    departed.set(id, { ...remembered, removed: false });
    return;
  }
  const { removed: _removed, ...member } = remembered;
  departed.delete(id);
  const inOrder = [...members.values(), member].sort((a, b) => Number(a.id) - Number(b.id));
  members.clear();
  for (const each of inOrder) members.set(each.id, each);
  const vote = activity.type === 'run' ? activity.vote : undefined;
  const { [id]: ballot, ...others } = vote?.setAside ?? {};
  if (vote && ballot) Object.assign(vote, { ballots: { ...vote.ballots, [id]: ballot }, setAside: others });
}
