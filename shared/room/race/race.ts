import type { Puzzle } from '../../puzzle/puzzle.ts';
import { TowerOfHanoi } from '../../puzzle/tower-of-hanoi.ts';
import type { Outage, RaceEvent, RaceOpened, Result } from '../events.ts';
import { appendToLog } from '../move-log.ts';
import type { RoundState, SeatState, Try, WinBy } from '../state.ts';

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
  /** How far pauses have moved `startsAt` on since the round began. */
  pausedMs?: number;
  readonly timeLimitMs?: number;
  stage: RoundState['stage'];
  /** No later move counts. */
  endsAt?: number;
  outage?: Outage;
  readonly seats: Map<string, Seat>;
  /** Racers who were away at the start, and get a seat if they come back. */
  expected?: readonly string[];
  /** When the results came. Bots that no one waited for can put `endsAt` much later. */
  closedAt?: number;
}

export interface Seat {
  readonly tower: TowerOfHanoi;
  status: SeatState['status'];
  moves: number;
  movesLeft: number;
  log: string;
  lastMoveMs?: number;
  gaveUpMs?: number;
  result?: Omit<Result, 'player'>;
  readonly earlierMoves?: number;
  readonly beganMs?: number;
  best?: number;
  readonly earlierTries?: readonly Try[];
}

export function openRace({ type: _type, players, ...round }: RaceOpened, number: number): Race {
  const stage = round.exploring ? 'playing' : 'countdown';
  const timeLimitMs = round.endsAt && round.endsAt - round.startsAt;
  const race: Race = { type: 'race', number, stage, seats: new Map(), timeLimitMs, ...round };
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
      return;
    case 'restarted': {
      const seat = seatOf(race, event.player);
      const kept = { moves: seat.moves, earlierMoves: seat.moves, best: seat.best, earlierTries: triesOf(seat) };
      race.seats.set(event.player, { ...freshSeat(race, event.timeMs), ...kept });
      return;
    }
    case 'unseated':
      // The first stored format also unseated those who were removed in mid-round.
      if (seatOf(race, event.player).moves === 0) race.seats.delete(event.player);
      return;
    case 'gave-up':
      Object.assign(seatOf(race, event.player), { status: 'gave-up', gaveUpMs: event.timeMs });
      return;
    case 'carried-on':
      Object.assign(seatOf(race, event.player), { status: 'playing', gaveUpMs: undefined });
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

/** Those that have a move, the present one included. */
export function triesOf({ earlierTries = [], log, beganMs = 0 }: Seat): readonly Try[] {
  return log === '' ? earlierTries : [...earlierTries, { log, beganMs }];
}

/** When the round really began, whatever pauses followed. */
export function beganAt({ startsAt, pausedMs = 0 }: Race): number {
  return startsAt - pausedMs;
}

function freshSeat({ puzzle, par }: Race, beganMs: number | undefined): Seat {
  return { tower: new TowerOfHanoi(puzzle), status: 'playing', moves: 0, movesLeft: par, log: '', beganMs };
}

function finish(race: Race, seat: Seat): void {
  seat.status = 'finished';
  if (race.exploring) seat.best = Math.min(seat.best ?? seat.moves, seat.moves - (seat.earlierMoves ?? 0));
}

function seatOf(race: Race, player: string): Seat {
  const seat = race.seats.get(player);
  if (!seat) throw new Error(`The round has no seat for ${player}.`);
  return seat;
}
