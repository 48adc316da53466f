// A room as the server holds it. Only `apply` changes one.
import type { Random } from '../random.ts';
import type { Race } from './race/race.ts';
import type { GhostRun, Script } from './rivals/script.ts';
import type { Run } from './run/run.ts';
import type { PlayerState, RoomKind, Settings } from './state.ts';

export interface RoomModel {
  readonly code: string;
  readonly kind: RoomKind;
  readonly creatorId: string;
  hostId: string;
  /** See `RoomState`. */
  waitingSince?: number;
  /** The number of events applied. */
  version: number;
  locked: boolean;
  settings: Settings;
  readonly members: Map<string, Member>;
  /** Everyone who ever joined, so that no id is used twice. */
  joinCount: number;
  /** Oldest first. */
  readonly departed: Map<string, Departed>;
  /** Rounds that reached their results. */
  roundCount: number;
  activityNumber: number;
  activity: Activity;
  pausedAt?: number;
  asksRealNames: boolean;
  /** The pupil whose board is on the projector. */
  shownId?: string;
  voteCount: number;
  /** Those of the votes that were revealed. */
  markedVoteCount: number;
}

export type Activity = { readonly type: 'lobby' } | Race | Run;
export type Role = 'racer' | 'watcher' | 'teacher';

export interface Presence {
  readonly online: boolean;
  readonly since: number;
}

export interface RoundTally {
  readonly id: string;
  readonly moves: number;
}

export interface Member {
  readonly id: string;
  /** A person has a token, and a bot or ghost a script. */
  tokenHash?: string;
  readonly script?: Script;
  name: string;
  gaveRealName?: true;
  /** Never stored with the rest of the room. */
  realName?: string;
  role: Role;
  presence: Presence;
  /** The tab or program that last took the seat, or the request that added a bot. */
  device?: string;
  ready: boolean;
  score: number;
  votes: { readonly cast: number; readonly right: number };
  lastRound?: RoundTally;
  /** Of the latest commands, oldest first. */
  keys?: readonly string[];
  /** Gone, but kept until the results that list them are put away. */
  left: boolean;
}

export interface Departed extends Member {
  readonly removed: boolean;
}

/** What a decision may know beyond the room. */
export interface Moment {
  readonly now: number;
  readonly random: Random;
  /** The run that an `add-ghost` command names, if there is one. */
  readonly ghostRun?: GhostRun;
  /** Of the token that a `replace-token` command brings. */
  readonly tokenHash?: string;
}

export function memberOf(room: RoomModel, id: string): Member {
  const member = room.members.get(id);
  if (!member) throw new Error(`The room has no member ${id}.`);
  return member;
}

/** Someone who was removed keeps their seat and their score. */
export function personOf(room: RoomModel, id: string): Member {
  return room.departed.get(id) ?? memberOf(room, id);
}

export function memberWithToken(room: RoomModel, tokenHash: string): Member | undefined {
  for (const member of room.members.values()) if (member.tokenHash === tokenHash && !member.left) return member;
  return undefined;
}

export function kindOf({ script }: Member): PlayerState['kind'] {
  return script?.kind ?? 'person';
}

export function isAvailableToRace(member: Member): boolean {
  return member.role === 'racer' && member.presence.online && !member.left;
}

export function hasSeat({ activity }: RoomModel, id: string): boolean {
  return activity.type === 'race' && activity.seats.has(id);
}
