// Snapshots and finished rounds as they are stored. Changing these shapes, or an event's, needs a migration.
import type { Position } from '../puzzle/puzzle.ts';
import { TowerOfHanoi } from '../puzzle/tower-of-hanoi.ts';
import type { Playback, RunPlan } from './events.ts';
import type { Race, Seat } from './race/race.ts';
import { fullSeat, roundState } from './race/view.ts';
import { type Activity, type Member, memberOf, type Room } from './room.ts';
import { playbackOf, runWith } from './run/run.ts';
import type { PlayerState, RoundState, SeatState } from './state.ts';

export interface Snapshot extends Omit<Room, 'members' | 'activity'> {
  readonly members: readonly Member[];
  readonly activity: StoredActivity;
}

type StoredActivity =
  | { readonly type: 'lobby' }
  | (Omit<Race, 'seats'> & { readonly seats: readonly StoredSeat[] })
  | { readonly type: 'run'; readonly plan: RunPlan; readonly playback: Playback };

type StoredSeat = Omit<Seat, 'tower'> & { readonly player: string; readonly position: Position };

/** It shares objects with the room, so write it out before the room changes again. */
export function toSnapshot(room: Room): Snapshot {
  return { ...room, members: [...room.members.values()], activity: storeActivity(room.activity) };
}

export function fromSnapshot(snapshot: Snapshot): Room {
  const members = new Map(snapshot.members.map((member) => [member.id, member]));
  return { ...snapshot, members, activity: restoreActivity(snapshot.activity) };
}

function storeActivity(activity: Activity): StoredActivity {
  if (activity.type === 'lobby') return activity;
  if (activity.type === 'run') return { type: 'run', plan: activity.plan, playback: playbackOf(activity) };
  const seats = [...activity.seats].map(([player, { tower, ...seat }]) => ({
    ...seat,
    player,
    position: tower.position,
  }));
  return { ...activity, seats };
}

function restoreActivity(stored: StoredActivity): Activity {
  if (stored.type === 'lobby') return stored;
  if (stored.type === 'run') return runWith(stored.plan, stored.playback);
  const seats = new Map<string, Seat>();
  for (const { player, position, ...seat } of stored.seats) {
    seats.set(player, { ...seat, tower: new TowerOfHanoi(stored.puzzle, position) });
  }
  return { ...stored, seats };
}

/** All that a replay or a report needs, and not the room's code. */
export interface RoundRecord extends Omit<RoundState, 'stage'> {
  readonly players: readonly (Pick<PlayerState, 'id' | 'name' | 'kind'> & { readonly seat: SeatState })[];
}

export function recordOf(room: Room, race: Race): RoundRecord {
  const { stage: _stage, ...round } = roundState(race);
  return {
    ...round,
    players: [...race.seats].map(([id, seat]) => ({
      id,
      name: memberOf(room, id).name,
      kind: 'person',
      seat: fullSeat(race, seat),
    })),
  };
}
