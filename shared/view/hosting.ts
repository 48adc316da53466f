import { TIMING } from '../limits.ts';
import { lastMoveMsOf } from './move-log.ts';
import type { RoomState } from './state.ts';

/** The instant from which a guest may take over from a host who is connected but has walked away. */
export function hostStalledAt(state: RoomState, playerId: string): number | undefined {
  const { kind, hostId, round, players, waitingSince = 0 } = state;
  if (kind === 'class' || playerId === hostId) return undefined;
  if (!round) return waitingSince + TIMING.hostStall;
  if (round.stage === 'results') return Math.max(waitingSince, round.closedAt ?? round.startsAt) + TIMING.hostStall;
  if (players.find(({ id }) => id === playerId)?.seat?.status === 'playing') return undefined;
  // While anyone is still moving, the round is not stalled.
  const lastMoveMs = Math.max(
    0,
    ...players.map(({ kind, seat }) => (kind === 'person' && seat ? lastMoveMsOf(seat) : 0)),
  );
  return Math.max(waitingSince, round.startsAt + lastMoveMs) + TIMING.hostStall;
}
