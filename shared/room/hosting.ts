import { lastLoggedMove } from './move-log.ts';
import type { RoomState } from './state.ts';
import { TIMING } from './timing.ts';

/**
 * The instant from which a guest may take over from a host who is connected but has walked away: one whose idle board
 * keeps a round open, or who leaves the results standing.
 */
export function hostStalledAt({ kind, hostId, round, players }: RoomState, playerId: string): number | undefined {
  if (kind === 'class' || playerId === hostId || !round) return undefined;
  if (round.stage === 'results') return (round.closedAt ?? round.startsAt) + TIMING.hostStall;
  if (players.find(({ id }) => id === playerId)?.seat?.status === 'playing') return undefined;
  // While anyone is still moving, the round is not stalled.
  const lastMoveMs = Math.max(
    0,
    ...players.filter(({ kind }) => kind === 'person').map(({ seat }) => lastLoggedMove(seat?.log ?? '')?.timeMs ?? 0),
  );
  return round.startsAt + lastMoveMs + TIMING.hostStall;
}
