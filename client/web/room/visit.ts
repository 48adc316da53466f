// What the ways into a room share.
import { FEATURES } from '../../../shared/view/features.ts';
import { joinRoom, type Room } from '../../sdk/index.ts';
import { BASE_URL } from '../paths.ts';
import { chosenName, keepToken, noteStanding, noteVisit, tokenFor } from './memory.ts';
import { unconfirmedIn } from './unconfirmed.ts';

/** A short outage costs a press nothing, and after a long one no forgotten press takes effect. */
export const SESSION = { commandTimeoutMs: 8000, supports: FEATURES } as const;

/** What has to be said or asked before this browser can go in. */
export type Obstacle = 'signed-out' | 'has-desk' | 'has-seat' | 'same-pupil';

/** A room that this page has just made waits here for its screen, which then needs no second connection. */
export const created = new Map<string, Room>();

export function takeCreated(code: string): Room | undefined {
  const room = created.get(code);
  created.delete(code);
  return room;
}

export function takeOwnSeat(code: string, seatIfNew: boolean, signal: AbortSignal): Promise<Room> {
  const seat = { token: tokenFor(code), seatIfNew, name: chosenName(), unconfirmed: unconfirmedIn(code) };
  return joinRoom(BASE_URL, code, { ...seat, signal, ...SESSION });
}

export function isTeacherIn({ state, playerId }: Room): boolean {
  return state.kind === 'class' && playerId === state.hostId;
}

export function noteEntry(room: Room): void {
  keepToken(room.code, room.token, isTeacherIn(room));
  noteStanding(room.code, undefined);
  noteVisit(room.code);
}
