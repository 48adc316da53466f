// Where a racer stands while the round is on.
import { compareSeats } from '../../../../shared/view/standings.ts';
import type { PlayerState, RoomState } from '../../../sdk/index.ts';
import { type Runner, runnersAmong } from '../../match/track.tsx';

/** In a class, only the leaders and oneself. */
export function runnersIn({ players, class: taught, round }: RoomState, myId: string | undefined): Runner[] {
  // The server picks leaders by distance, which must stay hidden where the fewest moves win.
  const isShown = ({ id, seat }: Runner): boolean =>
    !taught || id === myId || (taught.leaders.includes(id) && (round?.winBy === 'time' || seat.status === 'finished'));
  return runnersAmong(players).filter(isShown);
}

/** Negative for a rival who is ahead. By what the track shows, and no more finely. */
export function compareOnTrack({ seat: a }: Runner, { seat: b }: Runner): number {
  return compareSeats({ ...a, movesLeft: undefined }, b, 'time');
}

/** Undefined where it would be a hint, or could tell a pupil that they are last. */
export function placeNow(
  state: RoomState,
  me: PlayerState | undefined,
): { readonly place: number; readonly isJoint: boolean } | undefined {
  if (!me || state.round?.winBy !== 'time' || state.class?.leaders.includes(me.id) === false) return undefined;
  const runners = runnersIn(state, me.id);
  const own = runners.find(({ id }) => id === me.id);
  if (!own) return undefined;
  const order = runners.filter((runner) => runner !== own).map((rival) => compareOnTrack(rival, own));
  return { place: 1 + order.filter((sign) => sign < 0).length, isJoint: order.includes(0) };
}
