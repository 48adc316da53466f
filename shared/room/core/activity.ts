// What a room is doing: a lobby, a race, a solver run. The room calls these methods, and knows no activity by name.
import type { z } from 'zod';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { MOVE_REFUSALS, RefusalError } from '../../refusals.ts';
import { type Feature, featureOf } from '../../view/features.ts';
import type { OwnState, RoomState, RoundState } from '../../view/state.ts';
import type { CommandDefinition } from './command.ts';
import type { AnyEvent, RoomEvent, StoredActivity, StoredPlan } from './events.ts';
import type { Audience } from './policy.ts';
import type { Filing, RoundRecord } from './record.ts';
import { decidePause, type Room } from './room.ts';
import type { MoveRequest, Seat } from './seat.ts';

/** One entry in the list of activities. */
export interface ActivityDefinition {
  /** The `type` of its stored form. */
  readonly name: RoomState['activity'];
  /** Validates its stored form, and makes the activity from it. */
  readonly stored: z.ZodType<Activity>;
  /** Validates its stored events. */
  readonly events: z.ZodType<AnyEvent>;
  readonly commands: readonly CommandDefinition[];
}

/** The seats that a whole class may see. */
export interface Spotlight {
  readonly leaders: readonly string[];
  readonly shownId?: string;
}

export type ActivityView = Omit<Partial<RoomState>, 'match'>;

export interface Arrival {
  readonly cause: 'connected' | 'stopped-watching';
  /** Of the client that they come with. */
  readonly supports?: readonly string[];
}

/** Where a room begins, and goes back to when nothing is going on. */
export const LOBBY: StoredActivity = { type: 'lobby' };

const NO_SPOTLIGHT: Spotlight = { leaders: [] };

/** Only `apply` and `onRoomEvent` may change anything. Methods named `decide…` return events, or throw a refusal. */
export abstract class Activity {
  abstract readonly name: RoomState['activity'];
  /** By player. A member who leaves or is removed keeps their seat until the activity closes. */
  readonly seats: ReadonlyMap<string, Seat> = new Map();

  /** What it is played on, if anything. */
  get puzzle(): Puzzle | undefined {
    return undefined;
  }

  /** A client without this feature has no seat, and sees a lobby meanwhile. */
  get feature(): Feature | undefined {
    return this.puzzle && featureOf(this.puzzle);
  }

  /** Whether people come and go as they like, over days. Then no one is waited for, and hosting does not pass. */
  get isSelfPaced(): boolean {
    return false;
  }

  /** Whenever this changes, every client is sent a whole state in place of an update. */
  get resyncKey(): unknown {
    return undefined;
  }

  abstract save(): StoredActivity;

  /** After loading: builds whatever its decisions will need. */
  async prepare(): Promise<void> {}

  /** One of its own events. */
  apply(_event: AnyEvent, _room: Room): void {
    throw new Error('This activity has no events.');
  }

  /** One of the room's events, just applied. */
  onRoomEvent(_event: RoomEvent): void {}

  /** The audience that someone is in, given the one that the room would put them in. With no id, it is a viewer. */
  audience(usual: Audience, _player: string | undefined): Audience {
    return usual;
  }

  /** Its fields of the room's state. */
  view(_room: Room, _audience: Audience): ActivityView {
    return {};
  }

  /** What a player is told of themselves, and a teacher of each pupil, beyond the seat. */
  privateView(_player: string, _room: Room, _audience: Audience): OwnState {
    return {};
  }

  /** Where each player has a round of their own. */
  roundOf(_player: string, _room: Room): RoundState | undefined {
    return undefined;
  }

  spotlight(_room: Room): Spotlight {
    return NO_SPOTLIGHT;
  }

  /** What one of its events, just applied, adds to the results. */
  filedBy(_event: AnyEvent, _room: Room): Filing[] {
    return [];
  }

  /** For the report: what is under way, and so has yet to be filed. */
  unfiled(_room: Room): RoundRecord[] {
    return [];
  }

  /** For the report: as much of one of the room's rounds as this reader may know. */
  reportedTo(_reader: string, record: RoundRecord, _room: Room): RoundRecord | undefined {
    return record;
  }

  /** When `decideDeadline` is next due. The server caches it, and does not ask again after a move that finishes nothing. */
  deadline(_room: Room): number | undefined {
    return undefined;
  }

  /** Its events must move the deadline on. */
  decideDeadline(_room: Room, _now: number): AnyEvent[] {
    return [];
  }

  decideMove(_room: Room, _player: string, _request: MoveRequest, _now: number): AnyEvent[] {
    throw RefusalError.from(MOVE_REFUSALS.noRound);
  }

  decideGiveUp(_room: Room, _player: string, _now: number): AnyEvent[] {
    throw RefusalError.from(MOVE_REFUSALS.noRound);
  }

  /** A player has connected, or stopped watching. */
  decideArrival(_room: Room, _player: string, _arrival: Arrival, _now: number): AnyEvent[] {
    return [];
  }

  /** A player leaves or turns to watching, which is `chosen`, or is removed. */
  decideDeparture(_room: Room, _player: string, _cause: 'chosen' | 'removed', _now: number): AnyEvent[] {
    return [];
  }

  /** After each tick's requests: how many are on the watch link. */
  decideViewers(_viewers: number): AnyEvent[] {
    return [];
  }

  /** The room has been loaded. It was last stored at `savedAt`, with people in it if `wasInUse`. */
  decideReload(_savedAt: number, _wasInUse: boolean, _now: number): AnyEvent[] {
    return [];
  }

  /** The host's End. */
  decideEnd(room: Room, now: number): AnyEvent[] {
    return decideOpen(room, LOBBY, now);
  }

  /** Another activity is to open. Throws if this one will not give way. */
  decideClose(_now: number): AnyEvent[] {
    return [];
  }
}

/** Closes the present activity, ends any pause, and opens the next. */
export function decideOpen(room: Room, activity: StoredActivity, now: number, match?: StoredPlan): AnyEvent[] {
  const opened: RoomEvent = { type: 'opened', activity, match };
  return [...decidePause(room, false, now), ...room.activity.decideClose(now), opened];
}
