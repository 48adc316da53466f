// What each audience may see. Nothing reaches a client but through here.
import { parseLanguage } from '../../languages.ts';
import { LIMITS } from '../../limits.ts';
import type { LogsAnswer, RoomHeader, SeatLog, You } from '../../protocol/messages.ts';
import type { Feature } from '../../view/features.ts';
import type { Standing } from '../../view/match.ts';
import type { ClassState, OwnState, PlayerState, RemovedPlayer, RoomState, SeatState } from '../../view/state.ts';
import type { Activity, ActivityView, Spotlight } from './activity.ts';
import { type Audience, supporting } from './policy.ts';
import { CREATOR_ID, kindOf, type Member, pendingHandover, type Room } from './room.ts';

/** How much of a seat is shown. `unranked` is all but its place, which could be the last. */
export type Detail = 'full' | 'unranked' | 'coarse' | 'none';

/** With no id, it is a viewer's. */
export function audienceOf({ policy: { audiences }, activity }: Room, playerId?: string): Audience {
  const isPlaying = playerId !== undefined && activity.seats.get(playerId)?.canMove;
  const usual = (playerId === CREATOR_ID && audiences.creator) || (isPlaying ? audiences.playing : audiences.viewer);
  return activity.audience(usual, playerId);
}

/** Undefined for an audience that would misread it. */
function shownActivity({ activity }: Room, { lacks }: Audience): Activity | undefined {
  const { feature } = activity;
  return feature && lacks?.includes(feature) ? undefined : activity;
}

export function detailOf(room: Room, audience: Audience, playerId: string, spotlight?: Spotlight): Detail {
  if (audience.seats !== 'spotlight') return readable(room, audience, playerId, audience.seats);
  const { leaders, shownId } = spotlight ?? room.activity.spotlight(room);
  const isLeader = leaders.includes(playerId);
  // Once they are ranked, the leaders' moves are no hint.
  if (isLeader && room.activity.seats.get(playerId)?.place) return readable(room, audience, playerId, 'full');
  const isShown = playerId === shownId || (isLeader && audience.seesLeadersPlay);
  return readable(room, audience, playerId, isShown ? 'unranked' : isLeader ? 'coarse' : 'none');
}

/** As much of that detail as the audience would read rightly. */
function readable(room: Room, audience: Audience, playerId: string, detail: Detail): Detail {
  const activity = shownActivity(room, audience);
  if (!activity || detail === 'none') return 'none';
  const task = activity.seats.get(playerId)?.task;
  if (task?.puzzle.target && audience.lacks?.includes('shapes')) return 'none';
  return task?.isHeadStart && audience.lacks?.includes('head-starts') ? 'coarse' : detail;
}

export function viewOf(room: Room, audience: Audience): RoomState {
  const players = [...room.members.keys()].flatMap((id) => playerView(room, audience, id) ?? []);
  const { match, ...header } = headerOf(room, audience);
  const standings = standingsOf(room, audience);
  return { ...header, match: match && standings && { ...match, standings }, version: room.version, players };
}

export function standingsOf(room: Room, { seesScores }: Audience): readonly Standing[] | undefined {
  return room.match?.standings(room, seesScores ? 'all' : 'leaders');
}

export function headerOf(room: Room, audience: Audience): RoomHeader {
  const { code, policy, hostId, locked, settings, activityNumber, pausedAt } = room;
  const activity = shownActivity(room, audience);
  const activityView = activity?.view(room, audience) ?? {};
  const isShapeHidden = settings.shape && audience.lacks?.includes('shapes');
  return {
    code,
    kind: policy.kind,
    hostId,
    creatorId: CREATOR_ID,
    locked,
    settings: isShapeHidden ? { ...settings, shape: undefined, puzzle: undefined } : settings,
    activity: activity?.name ?? 'lobby',
    needs: activity ? undefined : room.activity.feature,
    selfPaced: room.activity.isSelfPaced || undefined,
    activityNumber,
    paused: pausedAt !== undefined,
    pausedAt,
    ...activityView,
    match: room.match?.view(room),
    ...(policy.hasTeacher
      ? { class: classView(room, audience, activityView) }
      : { waitingSince: room.waitingSince, handover: pendingHandover(room) }),
  };
}

function classView(room: Room, audience: Audience, { round }: ActivityView): ClassState {
  const { leaders = [], shownId } = shownActivity(room, audience)?.spotlight(room) ?? {};
  const { seated, finished } = round ?? { seated: 0, finished: 0 };
  return {
    title: room.title,
    asksRealNames: room.asksRealNames,
    language: parseLanguage(room.classLanguage ?? ''),
    voteCount: room.voteCount,
    seated,
    finished,
    leaders,
    shownId,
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
    ...(audience.seesSecrets && { ...privateView(room, audience, member), realName: member.realName }),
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
    ...(audience.seats !== 'full' && { seat: seatView(room, audience, id, readable(room, audience, id, 'full')) }),
    ...(!audience.seesSecrets && privateView(room, audience, member)),
    round: readable(room, audience, id, 'full') === 'none' ? undefined : room.activity.roundOf(id, room),
    standing: audience.seesScores
      ? undefined
      : room.match?.standings(room, 'all').find(({ playerId }) => playerId === id),
    lastRound,
    removed: removed.length > 0 ? removed : undefined,
  };
}

function privateView(room: Room, audience: Audience, { id, gaveRealName }: Member): OwnState {
  const own = { ...shownActivity(room, audience)?.privateView(id, room, audience), ...room.match?.privateView(id) };
  return gaveRealName ? { ...own, gaveRealName } : own;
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
export function logsView(
  room: Room,
  askerId: string | undefined,
  supports: readonly Feature[],
  players: readonly string[],
): LogsAnswer {
  const audience = supporting(audienceOf(room, askerId), supports, false);
  const logs: SeatLog[] = [];
  let [answered, bytes] = [0, 0];
  for (const playerId of players) {
    if (bytes >= LIMITS.logBytesPerAnswer) break;
    answered++;
    const detail =
      playerId === askerId
        ? readable(room, audience, playerId, 'full')
        : room.members.has(playerId)
          ? detailOf(room, audience, playerId)
          : 'none';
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
