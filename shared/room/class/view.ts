import type { Race } from '../race/race.ts';
import { coarseSeat, countSeats } from '../race/view.ts';
import type { RoomModel } from '../room.ts';
import { leadersAmong } from '../standings.ts';
import type { ClassState, RemovedPlayer } from '../state.ts';
import type { Detail } from '../view.ts';

/** One update asks several times, and each answer sorts the class. */
const knownLeaders = new WeakMap<RoomModel, { readonly version: number; readonly leaders: readonly string[] }>();

export function classState(room: RoomModel, forTeacher: boolean): ClassState {
  const { activity, asksRealNames, voteCount } = room;
  const shownId = shownIn(room);
  return {
    asksRealNames,
    voteCount,
    ...(activity.type === 'race' ? countSeats(activity) : { seated: 0, finished: 0 }),
    leaders: leadersIn(room),
    ...(shownId !== undefined && { shownId }),
    ...(forTeacher && { removed: removedFrom(room) }),
  };
}

export function removedFrom({ departed }: RoomModel): RemovedPlayer[] {
  const removed = [...departed.values()].filter((member) => member.removed);
  return removed.map(({ id, name, realName }) => ({ id, name, ...(realName !== undefined && { realName }) }));
}

/** The seats that the projector shows: the teacher's pick, and the leaders, whose moves are no hint once the race is over. */
export function spotlightOf(room: RoomModel): Map<string, Detail> {
  const over = room.activity.type === 'race' && room.activity.stage === 'results';
  const spotlight = new Map<string, Detail>(leadersIn(room).map((id) => [id, over ? 'full' : 'coarse']));
  const shownId = shownIn(room);
  if (shownId !== undefined && spotlight.get(shownId) !== 'full') spotlight.set(shownId, 'board');
  return spotlight;
}

/** While moves are what counts, a board on the wall could be copied. */
export function hidesBoards({ winBy, stage, exploring }: Race): boolean {
  return winBy === 'moves' && stage !== 'results' && !exploring;
}

/** In the order of their seats, so that the list changes only when its members do. */
export function leadersIn(room: RoomModel): readonly string[] {
  const known = knownLeaders.get(room);
  if (known?.version === room.version) return known.leaders;
  const leaders = findLeaders(room);
  knownLeaders.set(room, { version: room.version, leaders });
  return leaders;
}

function findLeaders({ kind, members, activity: race }: RoomModel): string[] {
  if (kind !== 'class' || race.type !== 'race' || race.exploring) return [];
  const racers = [...race.seats].map(([id, seat]) => ({ id, seat: coarseSeat(race, seat) }));
  const leaders = leadersAmong(racers, race.winBy);
  return racers.filter((racer) => leaders.includes(racer) && members.has(racer.id)).map(({ id }) => id);
}

function shownIn({ activity, members, shownId }: RoomModel): string | undefined {
  if (activity.type !== 'race' || shownId === undefined) return undefined;
  return activity.seats.has(shownId) && members.has(shownId) ? shownId : undefined;
}
