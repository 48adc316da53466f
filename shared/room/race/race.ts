import type { Puzzle } from '../../puzzle/puzzle.ts';
import { TowerOfHanoi } from '../../puzzle/tower-of-hanoi.ts';
import type { Outage, RaceEvent, RaceOpened, Result } from '../events.ts';
import { appendToLog } from '../move-log.ts';
import type { RoundState, SeatState, WinBy } from '../state.ts';

export interface Race {
  readonly type: 'race';
  readonly id: string;
  readonly number: number;
  readonly puzzle: Puzzle;
  readonly par: number;
  readonly winBy: WinBy;
  /** Untimed and unranked. */
  readonly exploring?: true;
  startsAt: number;
  stage: RoundState['stage'];
  /** No later move counts. */
  endsAt?: number;
  outage?: Outage;
  readonly seats: Map<string, Seat>;
  /** The seats of those who were removed, in case that is undone. */
  readonly benched: Map<string, Seat>;
  /** When the results came. Bots that no one waited for can put `endsAt` much later. */
  closedAt?: number;
  /** Counted as it changes, because every move asks whether the round is over. */
  stillPlaying: number;
}

export interface Seat {
  readonly tower: TowerOfHanoi;
  status: SeatState['status'];
  moves: number;
  movesLeft: number;
  log: string;
  lastMoveMs?: number;
  result?: Omit<Result, 'player'>;
  readonly earlierMoves?: number;
  readonly beganMs?: number;
  best?: number;
}

export function openRace({ type: _type, players, ...round }: RaceOpened, number: number): Race {
  const stage = round.exploring ? 'playing' : 'countdown';
  const race: Race = { type: 'race', number, stage, seats: new Map(), benched: new Map(), stillPlaying: 0, ...round };
  for (const player of players) applyToRace(race, { type: 'seated', player });
  return race;
}

export function applyToRace(race: Race, event: RaceEvent): void {
  switch (event.type) {
    case 'moved': {
      const seat = seatOf(race, event.player);
      if (!seat.tower.move(...event.move).ok) throw new Error('The journal holds an illegal move.');
      seat.moves++;
      seat.movesLeft = event.movesLeft;
      seat.lastMoveMs = event.timeMs;
      seat.log = appendToLog(seat.log, event);
      if (seat.tower.isSolved()) finish(race, seat);
      return;
    }
    case 'seated':
      race.seats.set(event.player, freshSeat(race, event.timeMs));
      race.stillPlaying++;
      return;
    case 'restarted': {
      const { status, moves, best } = seatOf(race, event.player);
      race.seats.set(event.player, { ...freshSeat(race, event.timeMs), moves, earlierMoves: moves, best });
      if (status !== 'playing') race.stillPlaying++;
      return;
    }
    case 'unseated':
      if (seatOf(race, event.player).status === 'playing') race.stillPlaying--;
      if (seatOf(race, event.player).moves > 0) race.benched.set(event.player, seatOf(race, event.player));
      race.seats.delete(event.player);
      return;
    case 'gave-up':
      stopPlaying(race, seatOf(race, event.player), 'gave-up');
      return;
    case 'race-began':
      race.stage = 'playing';
      return;
    case 'outage-noted':
      race.outage = event.outage;
      return;
    case 'end-set':
      race.endsAt = event.endsAt;
      return;
    case 'race-ended':
      race.stage = 'results';
      race.endsAt = event.at;
      race.closedAt = event.closedAt;
      for (const { player, rank, points } of event.results) seatOf(race, player).result = { rank, points };
      return;
    default:
      throw new Error('The journal holds an event that this version does not know.');
  }
}

export function unbench(race: Race, player: string): void {
  const seat = race.benched.get(player);
  if (!seat || race.stage === 'results') return;
  race.benched.delete(player);
  race.seats.set(player, seat);
  if (seat.status === 'playing') race.stillPlaying++;
}

function freshSeat({ puzzle, par }: Race, beganMs: number | undefined): Seat {
  return { tower: new TowerOfHanoi(puzzle), status: 'playing', moves: 0, movesLeft: par, log: '', beganMs };
}

function finish(race: Race, seat: Seat): void {
  stopPlaying(race, seat, 'finished');
  if (race.exploring) seat.best = Math.min(seat.best ?? seat.moves, seat.moves - (seat.earlierMoves ?? 0));
}

function stopPlaying(race: Race, seat: Seat, status: 'finished' | 'gave-up'): void {
  seat.status = status;
  race.stillPlaying--;
}

function seatOf(race: Race, player: string): Seat {
  const seat = race.seats.get(player);
  if (!seat) throw new Error(`The round has no seat for ${player}.`);
  return seat;
}
