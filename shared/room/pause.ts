// Pause stops the room's one clock. On resuming, the activity's instants move on by the length of the pause.
import type { RoomEvent } from './events.ts';
import type { RoomModel } from './room.ts';

/** Works on a `RoomState` too. */
export function roomNow({ pausedAt }: { readonly pausedAt?: number }, now: number): number {
  return pausedAt ?? now;
}

export function decidePause({ pausedAt }: RoomModel, paused: boolean, now: number): RoomEvent[] {
  if (pausedAt === undefined) return paused ? [{ type: 'paused', at: now }] : [];
  return paused ? [] : [{ type: 'resumed', afterMs: Math.max(0, now - pausedAt) }];
}

export function resume(room: RoomModel, afterMs: number): void {
  const { activity } = room;
  room.pausedAt = undefined;
  if (activity.type === 'run') activity.clock = { ...activity.clock, anchorAt: activity.clock.anchorAt + afterMs };
  if (activity.type !== 'race' || activity.stage === 'results') return;
  activity.startsAt += afterMs;
  if (activity.stage === 'playing') activity.pausedMs = (activity.pausedMs ?? 0) + afterMs;
  if (activity.endsAt !== undefined) activity.endsAt += afterMs;
}
