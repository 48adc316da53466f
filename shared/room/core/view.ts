// What each audience may see. Nothing reaches a client but through here.
import { parseLanguage } from '../../languages.ts';
import { LIMITS } from '../../limits.ts';
import type { LogsAnswer, RoomHeader, SeatLog, You } from '../../protocol/messages.ts';
import type { ClassState, OwnState, PlayerState, RemovedPlayer, RoomState, SeatState } from '../../view/state.ts';
import type { Spotlight } from './activity.ts';
import type { Audience } from './policy.ts';
import { CREATOR_ID, kindOf, type Member, pendingHandover, type Room } from './room.ts';

/** How much of a seat is shown. `unranked` is all but its place, which could be the last. */
export type Detail = 'full' | 'unranked' | 'coarse' | 'none';

/** With no id, it is a viewer's. */
export function audienceOf({ policy: { audiences }, activity }: Room, playerId?: string): Audience {
  if (playerId === CREATOR_ID && audiences.creator) return audiences.creator;
  return playerId !== undefined && activity.seats.get(playerId)?.canMove ? audiences.playing : audiences.viewer;
}

export function detailOf(room: Room, audience: Audience, playerId: string, spotlight?: Spotlight): Detail {
  if (audience.seats !== 'spotlight') return audience.seats;
  const { leaders, shownId } = spotlight ?? room.activity.spotlight(room);
  // Once they are ranked, the leaders' moves are no hint.
  if (leaders.includes(playerId) && room.activity.seats.get(playerId)?.place) return 'full';
  return playerId === shownId ? 'unranked' : leaders.includes(playerId) ? 'coarse' : 'none';
}

export function viewOf(room: Room, audience: Audience): RoomState {
  const players = [...room.members.keys()].flatMap((id) => playerView(room, audience, id) ?? []);
  return { ...headerOf(room, audience), version: room.version, players };
}

export function headerOf(room: Room, audience: Audience): RoomHeader {
  const { code, policy, hostId, locked, settings, activity, activityNumber, pausedAt } = room;
  const activityView = activity.view(room, audience);
  return {
    code,
    kind: policy.kind,
    hostId,
    creatorId: CREATOR_ID,
    locked,
    settings,
    activity: activity.name,
    activityNumber,
    paused: pausedAt !== undefined,
    pausedAt,
    ...activityView,
    ...(policy.hasTeacher
      ? { class: classView(room, audience, activityView) }
      : { waitingSince: room.waitingSince, handover: pendingHandover(room) }),
  };
}

function classView(room: Room, audience: Audience, { round }: Partial<RoomState>): ClassState {
  const { seated, finished } = round ?? { seated: 0, finished: 0 };
  return {
    asksRealNames: room.asksRealNames,
    language: parseLanguage(room.classLanguage ?? ''),
    voteCount: room.voteCount,
    seated,
    finished,
    ...room.activity.spotlight(room),
    removed: audience.seesSecrets ? removedFrom(room) : undefined,
  };
}

/** Undefined for someone who is not listed: a teacher, or anyone who has gone. */
export function playerView(
  room: Room,
  audience: Audience,
  id: string,
  detail: Detail = detailOf(room, audience, id),
): PlayerState | undefined {
  const member = room.members.get(id);
  if (!member || member.role === 'teacher' || (audience.skipsRoster && detail === 'none')) return undefined;
  return {
    id,
    name: member.name,
    kind: kindOf(member),
    connected: member.presence.online && !member.left,
    watching: member.role === 'watcher',
    ready: member.ready || member.script !== undefined,
    score: audience.seesScores ? member.score : undefined,
    left: member.left || undefined,
    ...(audience.seesSecrets && { ...privateView(room, member), realName: member.realName }),
    seat: seatView(room, audience, id, detail),
  };
}

/** What a member is told beside their audience's view. */
export function youView(room: Room, audience: Audience, member: Member): You {
  const { id, lastRound } = member;
  const removed = id === room.hostId && !audience.seesSecrets ? removedFrom(room) : [];
  return {
    playerId: id,
    player: audience.skipsRoster && playerView(room, { ...audience, skipsRoster: undefined }, id, 'none'),
    ...(audience.seats !== 'full' && { seat: seatView(room, audience, id, 'full'), ...privateView(room, member) }),
    lastRound,
    removed: removed.length > 0 ? removed : undefined,
  };
}

function privateView({ activity }: Room, { id, gaveRealName }: Member): OwnState {
  return { ...activity.privateView(id), gaveRealName: gaveRealName || undefined };
}

function seatView({ activity }: Room, { isLean }: Audience, id: string, detail: Detail): SeatState | undefined {
  const seat = activity.seats.get(id);
  if (!seat || detail === 'none') return undefined;
  if (detail === 'coarse') return seat.coarseView();
  const full = detail === 'full' ? seat.fullView() : { ...seat.fullView(), rank: undefined, points: undefined };
  if (!isLean || full.log === '') return full;
  return { ...full, log: undefined, lastMoveMs: full.timeMs === undefined ? seat.lastMoveMs : undefined };
}

/** The logs of those boards that the asker may see, as many as fit in one answer. */
export function logsView(room: Room, askerId: string | undefined, players: readonly string[]): LogsAnswer {
  const audience = audienceOf(room, askerId);
  const logs: SeatLog[] = [];
  let [answered, bytes] = [0, 0];
  for (const playerId of players) {
    if (bytes >= LIMITS.logBytesPerAnswer) break;
    answered++;
    const detail =
      playerId === askerId ? 'full' : room.members.has(playerId) ? detailOf(room, audience, playerId) : 'none';
    const seat = detail === 'full' || detail === 'unranked' ? room.activity.seats.get(playerId) : undefined;
    if (!seat) continue;
    const { earlierMoves, log } = seat.fullView();
    logs.push({ playerId, earlierMoves, log });
    bytes += log.length;
  }
  return { answered, logs };
}

function removedFrom({ departed }: Room): RemovedPlayer[] {
  return [...departed.values()]
    .filter(({ removed }) => removed)
    .map(({ id, name, realName, script }) => ({ id, name, realName, kind: script?.kind }));
}
