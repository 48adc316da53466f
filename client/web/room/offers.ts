// What the server would accept just now, so that nothing is offered only to be refused.
import { LIMITS } from '../../../shared/limits.ts';
import type { RoomState } from '../../sdk/index.ts';

export function canStart({ players }: RoomState): boolean {
  return players.some(({ connected, watching }) => connected && !watching);
}

export function isFull({ players }: RoomState): boolean {
  return players.length >= LIMITS.playersPerRoom;
}

export function canAddBot(state: RoomState): boolean {
  return !isFull(state) && state.players.filter(({ kind }) => kind !== 'person').length < LIMITS.botsPerRoom;
}

/** Why no one new can join. */
export function whyShut(state: RoomState): 'locked' | 'full' | undefined {
  return state.locked ? 'locked' : isFull(state) ? 'full' : undefined;
}
