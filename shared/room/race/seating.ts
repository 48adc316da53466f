import { RefusalError } from '../../refusals.ts';
import type { RoomEvent } from '../events.ts';
import { roomNow } from '../pause.ts';
import type { RoomModel } from '../room.ts';
import type { Race, Seat } from './race.ts';

/** The round that is counting down or being played. */
export function openRound({ activity }: RoomModel): Race | undefined {
  return activity.type === 'race' && activity.stage !== 'results' ? activity : undefined;
}

/** Exploring gives way to whatever comes next, and a race does not. */
export function requireNoRace(room: RoomModel): void {
  const race = openRound(room);
  if (race && !race.exploring) throw new RefusalError('round-in-progress', 'A round is under way. End it first.');
}

/** The seat of someone who can still move. */
export function playingSeat(room: RoomModel, player: string): Seat | undefined {
  const seat = openRound(room)?.seats.get(player);
  return seat?.status === 'playing' ? seat : undefined;
}

/** Whoever turns up before a race starts is in, as is a racer who was away then. Exploring takes anyone at any time. */
export function seatIfOpen(room: RoomModel, player: string, now: number): RoomEvent[] {
  const race = openRound(room);
  if (!race || race.seats.has(player) || roomNow(room, now) >= (race.endsAt ?? Number.POSITIVE_INFINITY)) return [];
  if (race.exploring) return [{ type: 'seated', player, timeMs: roomNow(room, now) - race.startsAt }];
  return race.stage === 'countdown' || race.expected?.includes(player) ? [{ type: 'seated', player }] : [];
}

/** Stepping out before the start leaves no trace; after it, it is giving up. */
export function withdraw(room: RoomModel, player: string, now: number): RoomEvent[] {
  return hasNotBegun(room, player) ? [{ type: 'unseated', player }] : giveUp(room, player, now);
}

export function hasNotBegun(room: RoomModel, player: string): boolean {
  return openRound(room)?.stage === 'countdown' && playingSeat(room, player)?.moves === 0;
}

export function giveUp(room: RoomModel, player: string, now: number): RoomEvent[] {
  const [race, seat] = [openRound(room), playingSeat(room, player)];
  if (!race || !seat) return [];
  return [{ type: 'gave-up', player, timeMs: Math.max(roomNow(room, now) - race.startsAt, seat.lastMoveMs ?? 0) }];
}

/** The way back from watching. Only while exploring is giving up not final. */
export function takePart(room: RoomModel, player: string, now: number): RoomEvent[] {
  const race = openRound(room);
  const mayCarryOn = race?.exploring && race.seats.get(player)?.status === 'gave-up';
  return mayCarryOn ? [{ type: 'carried-on', player }] : seatIfOpen(room, player, now);
}
