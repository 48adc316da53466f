// What each audience may see. Nothing reaches a client but through here.
import { classState, spotlightOf } from './class/view.ts';
import { playingSeat } from './race/seating.ts';
import { coarseSeat, fullSeat, roundState } from './race/view.ts';
import { kindOf, type Member, type RoomModel } from './room.ts';
import { pendingHandover } from './roster/presence.ts';
import { runState } from './run/run.ts';
import type { OwnState, PlayerState, RoomState, SeatState } from './state.ts';

/**
 * Among friends: every seat in full, or for those still racing, every seat coarsely.
 * In a class: everything, for the teacher, or only what the projector shows.
 */
export type Sight = 'boards' | 'standings' | 'desk' | 'projector';

export type RoomHeader = Omit<RoomState, 'players' | 'version'>;
/** `board` is all but the rank, which could be the last. */
export type Detail = 'full' | 'board' | 'coarse';

/** A sight at one version of the room. */
export interface Lens {
  readonly sight: Sight;
  /** Undefined for a seat that may not be seen at all. */
  detailOf(playerId: string): Detail | undefined;
  /** Those who are seen in more detail than the rest. */
  readonly singledOut: Iterable<string>;
}

const EVEN_LENSES: Readonly<Record<Exclude<Sight, 'projector'>, Lens>> = {
  boards: { sight: 'boards', detailOf: () => 'full', singledOut: [] },
  desk: { sight: 'desk', detailOf: () => 'full', singledOut: [] },
  standings: { sight: 'standings', detailOf: () => 'coarse', singledOut: [] },
};

export function sightOf(room: RoomModel, playerId: string | undefined): Sight {
  if (room.kind === 'class') return playerId === room.creatorId ? 'desk' : 'projector';
  return playerId !== undefined && playingSeat(room, playerId) ? 'standings' : 'boards';
}

export function seesEverySeat(sight: Sight): boolean {
  return sight === 'boards' || sight === 'desk';
}

export function lensOf(room: RoomModel, sight: Sight): Lens {
  if (sight !== 'projector') return EVEN_LENSES[sight];
  const spotlight = spotlightOf(room);
  return { sight, detailOf: (playerId) => spotlight.get(playerId), singledOut: [...spotlight.keys()] };
}

export function viewOf(room: RoomModel, sight: Sight): RoomState {
  const lens = lensOf(room, sight);
  const players = [...room.members.values()].filter(isListed).map((member) => playerState(room, member, lens));
  return { ...headerOf(room, sight), version: room.version, players };
}

export function headerOf(room: RoomModel, sight: Sight): RoomHeader {
  const { code, kind, hostId, creatorId, locked, settings, activity, activityNumber, pausedAt, waitingSince } = room;
  const handover = pendingHandover(room);
  return {
    code,
    kind,
    hostId,
    creatorId,
    locked,
    settings,
    activity: activity.type === 'race' && activity.exploring ? 'explore' : activity.type,
    activityNumber,
    paused: pausedAt !== undefined,
    ...(pausedAt !== undefined && { pausedAt }),
    ...(activity.type === 'race' && { round: roundState(activity) }),
    ...(activity.type === 'run' && { run: runState(activity) }),
    ...(kind === 'race' && waitingSince !== undefined && { waitingSince }),
    ...(handover && { handover: { to: handover.heir.id, at: handover.at } }),
    ...(kind === 'class' && { class: classState(room, sight === 'desk') }),
  };
}

export function isListed(member: Member): boolean {
  return member.role !== 'teacher';
}

export function playerState(room: RoomModel, member: Member, lens: Lens): PlayerState {
  const seat = seatState(room, member.id, lens.detailOf(member.id));
  return {
    id: member.id,
    name: member.name,
    kind: kindOf(member),
    connected: member.presence.online && !member.left,
    watching: member.role === 'watcher',
    ready: member.ready || member.script !== undefined,
    ...(lens.sight !== 'projector' && { score: member.score }),
    ...(member.left && { left: true }),
    ...(lens.sight === 'desk' && ownState(room, member)),
    ...(lens.sight === 'desk' && member.realName !== undefined && { realName: member.realName }),
    ...(seat && { seat }),
  };
}

/** What a player knows of themselves, whatever their sight. */
export function ownState(room: RoomModel, { id, gaveRealName }: Member): OwnState {
  const seat = seatState(room, id, 'full');
  const ballot = room.activity.type === 'run' ? room.activity.vote?.ballots[id] : undefined;
  return { ...(seat && { seat }), ...(ballot && { ballot }), ...(gaveRealName && { gaveRealName }) };
}

export function seatState(
  { activity }: RoomModel,
  playerId: string,
  detail: Detail | undefined,
): SeatState | undefined {
  const seat = activity.type === 'race' ? activity.seats.get(playerId) : undefined;
  if (activity.type !== 'race' || !seat || !detail) return undefined;
  if (detail === 'coarse') return coarseSeat(activity, seat);
  return fullSeat(activity, detail === 'full' ? seat : { ...seat, result: undefined });
}
