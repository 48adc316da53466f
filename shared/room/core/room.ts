// A room as the server holds it: a roster, settings and one activity. Only `apply` changes one.

import { z } from 'zod';
import { type Language, parseLanguage } from '../../languages.ts';
import { TIMING } from '../../limits.ts';
import { type Puzzle, samePuzzle } from '../../puzzle/puzzle.ts';
import type { Feature } from '../../view/features.ts';
import type { PlayerState, Settings } from '../../view/state.ts';
import type { Activity } from './activity.ts';
import type { RoomEvent } from './events.ts';
import type { Plan } from './plan.ts';
import type { Policy } from './policy.ts';
import { count, features, ms, player, role, script } from './stored-values.ts';

export const CREATOR_ID = '1';

export interface Room {
  readonly code: string;
  readonly policy: Policy;
  /** The number of events applied. */
  version: number;
  hostId: string;
  /** When the host last gave a command, or someone opened the room. */
  waitingSince: number;
  locked: boolean;
  settings: Settings;
  asksRealNames: boolean;
  /** Of a class. */
  title?: string;
  /** Its creator's. */
  readonly language?: string;
  /** The one that the teacher has set for everyone. */
  classLanguage?: string;
  /** In order of joining. */
  readonly members: Map<string, Member>;
  /** Those who were removed, and pupils who left but are in the report. Oldest first. */
  readonly departed: Map<string, Member>;
  /** Everyone who ever joined, so that no id is used twice. */
  joinCount: number;
  activity: Activity;
  activityNumber: number;
  match?: Plan;
  /** Matches in which a round was played. */
  matchCount: number;
  pausedAt?: number;
  /** Rounds that reached their results. */
  roundCount: number;
  voteCount: number;
  /** The votes that were revealed. */
  markedVoteCount: number;
}

export const storedMember = z.object({
  id: player,
  name: z.string(),
  role,
  /** A person has a token, and a bot or ghost a script. */
  tokenHash: z.string().optional(),
  script: script.optional(),
  presence: z.object({ online: z.boolean(), since: ms }),
  /** The tab or program that last took the seat. */
  device: z.string().optional(),
  /** What that can show. */
  supports: features.optional(),
  /** Of their latest commands, oldest first. */
  keys: z.array(z.string()).readonly(),
  ready: z.boolean(),
  score: count,
  votes: z.object({ cast: count, right: count }),
  /** For the report: what activities that file no round have counted, by activity and then by name. */
  tallies: z.record(z.string(), z.record(z.string(), count)).optional(),
  lastRound: z.object({ id: z.string(), moves: count }).optional(),
  /** In their latest races against the clock: how much of the best route they covered, and in what time. */
  paces: z
    .array(z.object({ covered: count, ms }))
    .readonly()
    .optional(),
  gaveRealName: z.boolean(),
  /** By choice. They stay a member while the activity holds their seat. */
  left: z.boolean(),
  removed: z.boolean(),
});

/** The real name is never stored with the rest of the room. */
export type Member = z.infer<typeof storedMember> & { realName?: string };

/** What plays a seat that no person holds. A ghost has its own copy of its run, since the round may be deleted. */
export type Script = z.infer<typeof script>;

/** The language of the names that the room gives out. */
export function languageOf({ classLanguage, language }: Room): Language {
  return parseLanguage(classLanguage ?? language ?? '') ?? 'en';
}

export function memberOf(room: Room, id: string): Member {
  const member = room.members.get(id);
  if (!member) throw new Error(`The room has no member ${id}.`);
  return member;
}

/** Also finds someone who was removed, and still has a seat and a score. */
export function personOf(room: Room, id: string): Member {
  return room.departed.get(id) ?? memberOf(room, id);
}

export function addTallies(member: Member, activity: Activity['name'], more: Readonly<Record<string, number>>): void {
  const totals = { ...member.tallies?.[activity] };
  for (const [name, added] of Object.entries(more)) totals[name] = (totals[name] ?? 0) + added;
  member.tallies = { ...member.tallies, [activity]: totals };
}

export function everyoneIn({ members, departed }: Room): Member[] {
  return [...members.values(), ...departed.values()];
}

export function memberWithToken(room: Room, tokenHash: string | undefined): Member | undefined {
  if (tokenHash === undefined) return undefined;
  for (const member of room.members.values()) if (member.tokenHash === tokenHash && !member.left) return member;
  return undefined;
}

export function availablePlayers(room: Room, feature?: Feature): Member[] {
  return [...room.members.values()].filter((member) => isAvailable(member, feature));
}

/** Whether they are here and want a seat, with a client that has the feature that it needs. */
export function isAvailable(member: Member, feature?: Feature): boolean {
  return member.role === 'racer' && member.presence.online && !member.left && hasFeature(member, feature);
}

export function hasFeature(
  { script, supports }: Pick<Member, 'script' | 'supports'>,
  feature: Feature | undefined,
): boolean {
  return feature === undefined || script !== undefined || supports?.includes(feature) === true;
}

export function kindOf({ script }: Member): PlayerState['kind'] {
  return script?.kind ?? 'person';
}

export function isGhostOfAnother(puzzle: Puzzle | undefined, { script }: Member): boolean {
  return script?.kind === 'ghost' && !samePuzzle(script.puzzle, puzzle);
}

/** To whom hosting will pass from an absent host, and when. */
export function pendingHandover(room: Room): { readonly to: string; readonly at: number } | undefined {
  const host = room.members.get(room.hostId);
  const presence = host && !host.left ? host.presence : undefined;
  if (!room.policy.passesHosting || room.activity.isSelfPaced || presence?.online) return undefined;
  const present = [...room.members.values()].filter(
    ({ presence, left, script }) => presence.online && !left && !script,
  );
  const heir = present.find(({ role }) => role === 'racer') ?? present[0];
  return heir && { to: heir.id, at: presence ? presence.since + TIMING.hostAbsence : 0 };
}

/** A pause stops the room's clock. On resuming, the activity moves its instants on by the length of the pause. */
export function decidePause({ pausedAt }: Room, paused: boolean, now: number): RoomEvent[] {
  if (pausedAt === undefined) return paused ? [{ type: 'paused', at: now }] : [];
  return paused ? [] : [{ type: 'resumed', afterMs: Math.max(0, now - pausedAt) }];
}
