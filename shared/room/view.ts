// What each audience may see. Nothing reaches a client but through here.
import type { Seat } from './race/race.ts';
import { playingSeat } from './race/seating.ts';
import { coarseSeat, fullSeat, roundState } from './race/view.ts';
import type { Member, Room } from './room.ts';
import { runState } from './run/run.ts';
import type { PlayerState, RoomState, SeatState } from './state.ts';

/** Every seat in full; every seat coarsely; or only the best few, once they are known. */
export type Sight = 'boards' | 'standings' | 'leaders';

export type RoomHeader = Omit<RoomState, 'players' | 'version'>;

const LEADERS = 5;

export function sightOf(room: Room, playerId: string | undefined): Sight {
  if (room.kind === 'class') return playerId === room.creatorId ? 'boards' : 'leaders';
  return playerId !== undefined && playingSeat(room, playerId) ? 'standings' : 'boards';
}

export function viewOf(room: Room, sight: Sight): RoomState {
  const players = [...room.members.values()].filter(isListed).map((member) => playerState(room, member, sight));
  return { ...headerOf(room), version: room.version, players };
}

export function headerOf(room: Room): RoomHeader {
  const { code, kind, hostId, creatorId, locked, settings, activity, activityNumber } = room;
  return {
    code,
    kind,
    hostId,
    creatorId,
    locked,
    settings,
    activity: activity.type,
    activityNumber,
    paused: false,
    ...(activity.type === 'race' && { round: roundState(activity) }),
    ...(activity.type === 'run' && { run: runState(activity) }),
  };
}

export function isListed(member: Member): boolean {
  return member.role !== 'teacher';
}

export function playerState(room: Room, member: Member, sight: Sight): PlayerState {
  const seat = seatState(room, member.id, sight);
  return {
    id: member.id,
    name: member.name,
    kind: 'person',
    connected: member.presence.online && !member.left,
    watching: member.role === 'watcher',
    ready: member.ready,
    // Scores would tell a class who is last.
    score: sight === 'leaders' ? 0 : member.score,
    ...(member.left && { left: true }),
    ...(seat && { seat }),
  };
}

export function seatState({ activity }: Room, playerId: string, sight: Sight): SeatState | undefined {
  const seat = activity.type === 'race' ? activity.seats.get(playerId) : undefined;
  if (activity.type !== 'race' || !seat) return undefined;
  if (sight === 'boards') return fullSeat(activity, seat);
  return sight === 'standings' || isLeader(seat) ? coarseSeat(activity, seat) : undefined;
}

/** The winner, and the next few while two or more stay unnamed, so that the list does not tell who is last. */
function isLeader({ status, result }: Seat): boolean {
  return (
    status === 'finished' && result !== undefined && result.rank <= LEADERS && (result.rank === 1 || result.points >= 2)
  );
}
