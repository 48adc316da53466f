// Leaving the roster, and coming back to it.
import { LIMITS } from '../../limits.ts';
import type { Member, Room } from '../core/room.ts';

/** The room remembers someone removed, so that it sticks, and a pupil who is in the report. */
export function depart(room: Room, member: Member): void {
  const { members, departed, activity, policy } = room;
  members.delete(member.id);
  const isInReport = policy.hasTeacher && (member.gaveRealName || member.votes.cast > 0 || member.tallies);
  const isRemembered = member.script ? member.removed && activity.seats.has(member.id) : member.removed || isInReport;
  if (!isRemembered) return;
  if (!member.script) member.presence = { ...member.presence, online: false };
  departed.set(member.id, member);
  if (departed.size <= LIMITS.departedPerRoom) return;
  // Those who left are forgotten first, or anyone could lift a removal by leaving a thousand times.
  const unseated = [...departed.values()].filter(({ id }) => !activity.seats.has(id));
  const forgotten = unseated.find(({ removed }) => !removed) ?? unseated[0];
  if (forgotten) departed.delete(forgotten.id);
}

export function restore({ members, departed, activity }: Room, member: Member): void {
  member.removed = false;
  // Whoever had left by choice stays gone, and is listed only while the activity holds their seat.
  if (member.left && !activity.seats.has(member.id)) return;
  departed.delete(member.id);
  const inOrder = [...members.values(), member].sort((a, b) => Number(a.id) - Number(b.id));
  members.clear();
  for (const each of inOrder) members.set(each.id, each);
}
