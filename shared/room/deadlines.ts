// What happens in a room without anyone asking.
import type { RoomEvent } from './events.ts';
import { decideOutage, decideRaceDeadline, raceDeadline } from './race/rounds.ts';
import { openRound } from './race/seating.ts';
import type { RoomModel } from './room.ts';
import { decideDisconnect, pendingHandover } from './roster/presence.ts';
import { decideRunDeadline, runDeadline } from './run/decide.ts';

const NEVER = Number.POSITIVE_INFINITY;

/** Infinity when nothing is coming. */
export function nextDeadline(room: RoomModel): number {
  return Math.min(activityDeadline(room) ?? NEVER, pendingHandover(room)?.at ?? NEVER);
}

/** One thing that is due by `now`. Applying it may bring on another. */
export function decideDue(room: RoomModel, now: number): RoomEvent | undefined {
  const { activity } = room;
  if ((activityDeadline(room) ?? NEVER) <= now) {
    if (activity.type === 'race') return decideRaceDeadline(room, activity, now);
    if (activity.type === 'run') return decideRunDeadline(activity, now);
  }
  const handover = pendingHandover(room);
  return handover && handover.at <= now ? { type: 'host-set', hostId: handover.heir.id, at: now } : undefined;
}

function activityDeadline(room: RoomModel): number | undefined {
  const { activity } = room;
  if (room.pausedAt !== undefined) return undefined;
  if (activity.type === 'race') return raceDeadline(room, activity);
  return activity.type === 'run' ? runDeadline(activity) : undefined;
}

/** A room just loaded has no connections. If it was stored with some, it was the server that went away. */
export function decideReopen(room: RoomModel, lastStoredAt: number, now: number): RoomEvent[] {
  const events = [...room.members.keys()].flatMap((id) => decideDisconnect(room, id, now));
  const race = openRound(room);
  const interrupted = events.length > 0 || (race?.outage !== undefined && lastStoredAt <= race.outage.graceUntil);
  return race && interrupted ? [decideOutage(race, lastStoredAt, now), ...events] : events;
}
