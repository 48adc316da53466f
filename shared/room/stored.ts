// Snapshots and finished rounds as they are stored. Changing these shapes, or an event's, needs a migration.

import type { Position } from '../puzzle/puzzle.ts';
import { TowerOfHanoi } from '../puzzle/tower-of-hanoi.ts';
import type { Playback, RoomEvent, RunPlan } from './events.ts';
import { formatLoggedMove, parseLoggedMove } from './move-log.ts';
import { countedSeat } from './race/explore.ts';
import { beganAt, type Race, type Seat } from './race/race.ts';
import { fullSeat, roundState } from './race/view.ts';
import type { Replay } from './replay.ts';
import { type Activity, type Departed, kindOf, type Member, personOf, type RoomModel } from './room.ts';
import { playbackOf, runWith } from './run/run.ts';
import type { Vote } from './run/vote.ts';
import type { RoomKind } from './state.ts';

export interface Snapshot extends Omit<RoomModel, 'members' | 'departed' | 'activity'> {
  readonly members: readonly Omit<Member, 'realName'>[];
  readonly departed: readonly Omit<Departed, 'realName'>[];
  readonly activity: StoredActivity;
}

type StoredActivity =
  | { readonly type: 'lobby' }
  /** The first format kept the seats of those who were removed in `benched`. */
  | (Omit<Race, 'seats'> & { readonly seats: readonly StoredSeat[]; readonly benched?: readonly StoredSeat[] })
  | { readonly type: 'run'; readonly plan: RunPlan; readonly playback: Playback; readonly vote?: Vote };

type StoredSeat = Omit<Seat, 'tower'> & { readonly player: string; readonly position: Position };

/** It shares objects with the room, so write it out before the room changes again. */
export function toSnapshot(room: RoomModel): Snapshot {
  const [members, departed] = [withoutRealNames(room.members), withoutRealNames(room.departed)];
  return { ...room, members, departed, activity: storeActivity(room.activity) };
}

// Each object that opens with a spread gets a hidden class of its own in V8, which slows all code that reads such objects.
export function fromSnapshot({ members, departed, activity, ...rest }: Snapshot): RoomModel {
  return { members: byId(members), departed: byId(departed), activity: restoreActivity(activity), ...rest };
}

function withoutRealNames<Person extends Member>(people: ReadonlyMap<string, Person>): Omit<Person, 'realName'>[] {
  return Array.from(people.values(), ({ realName: _realName, ...person }) => person);
}

function byId<Person extends Member>(people: readonly Person[]): Map<string, Person> {
  return new Map(people.map((person) => [person.id, person]));
}

function storeActivity(activity: Activity): StoredActivity {
  if (activity.type === 'lobby') return activity;
  if (activity.type === 'run')
    return { type: 'run', plan: activity.plan, playback: playbackOf(activity), vote: activity.vote };
  const store = (seats: ReadonlyMap<string, Seat>): StoredSeat[] =>
    Array.from(seats, ([player, { tower, ...seat }]) => ({ ...seat, player, position: tower.position }));
  return { ...activity, seats: store(activity.seats) };
}

function restoreActivity(stored: StoredActivity): Activity {
  if (stored.type === 'lobby') return stored;
  if (stored.type === 'run') return runWith(stored.plan, stored.playback, stored.vote);
  const restore = (seats: readonly StoredSeat[]): Map<string, Seat> =>
    new Map(
      seats.map(({ player, position, ...seat }) => [
        player,
        { tower: new TowerOfHanoi(stored.puzzle, position), ...seat },
      ]),
    );
  const { seats, benched = [], ...round } = stored;
  return { seats: restore([...seats, ...benched]), ...round };
}

/** All that a replay or a report needs, and not the room's code. */
export interface RoundRecord extends Omit<Replay, 'withheld' | 'seated' | 'finished'> {
  readonly roomKind: RoomKind;
  readonly beganAt?: number;
  readonly timeLimitMs?: number;
}

export function recordOf(room: RoomModel, race: Race): RoundRecord {
  const { stage: _stage, seated: _seated, finished: _finished, ...round } = roundState(race);
  return {
    ...round,
    roomKind: room.kind,
    beganAt: beganAt(race),
    timeLimitMs: race.timeLimitMs,
    exploring: race.exploring,
    players: [...race.seats].map(([id, seat]) => ({
      id,
      name: personOf(room, id).name,
      kind: kindOf(personOf(room, id)),
      seat: race.exploring ? countedSeat(race, seat) : fullSeat(race, seat),
    })),
  };
}

/** A JSON array. Nearly all events are moves, so each of those is only a string: its player, and its entry in a log. */
export function formatEvents(events: readonly RoomEvent[]): string {
  let text = '';
  for (const event of events) {
    text += text === '' ? '[' : ',';
    text += event.type === 'moved' ? `"${event.player} ${formatLoggedMove(event)}"` : JSON.stringify(event);
  }
  return `${text}]`;
}

export function parseEvents(text: string): RoomEvent[] {
  const stored: (RoomEvent | string)[] = JSON.parse(text);
  return stored.map((event) => {
    if (typeof event !== 'string') return event;
    const [player = '', logged = ''] = event.split(' ');
    return { type: 'moved', player, ...parseLoggedMove(logged) };
  });
}

/** Of a snapshot or a batch of events, without the cost of parsing it. */
export function mentionsToken(stored: string, tokenHash: string): boolean {
  const field: Pick<Member, 'tokenHash'> = { tokenHash };
  return stored.includes(JSON.stringify(field).slice(1, -1));
}
