// Opening and closing a round.
import { formatNumber } from '../../format.ts';
import { LIMITS } from '../../limits.ts';
import type { Puzzle } from '../../puzzle/puzzle.ts';
import { randomId } from '../../random.ts';
import { RefusalError } from '../../refusals.ts';
import { isExact, maxRaceDisks } from '../../solver/par.ts';
import { readySolver } from '../../solver/solver-for.ts';
import type { StartCommand } from '../commands.ts';
import type { RaceEvent, RaceOpened, Result, RoomEvent } from '../events.ts';
import { isMisplaced } from '../rivals/script.ts';
import { decideTurn, nextTurn } from '../rivals/turns.ts';
import { isAvailableToRace, type Moment, type RoomModel } from '../room.ts';
import { checkedPuzzle, checkTimeLimit, puzzleFor } from '../settings.ts';
import { compareSeats } from '../standings.ts';
import { TIMING } from '../timing.ts';
import type { Race } from './race.ts';
import { fullSeat } from './view.ts';

export function decideStart(room: RoomModel, command: StartCommand, { now, random }: Moment): RaceOpened {
  const { winBy = room.settings.winBy, timeLimitMs = room.settings.timeLimitMs } = command;
  checkTimeLimit(timeLimitMs);
  const puzzle = command.puzzle ? checkedPuzzle(command.puzzle) : puzzleFor(room.settings, random);
  const par = raceablePar(puzzle);
  const players = [...room.members.values()]
    .filter(
      (member) =>
        isAvailableToRace(member) && !isMisplaced(member, puzzle) && !isMisplaced(member, room.settings.puzzle),
    )
    .map(({ id }) => id);
  if (players.length === 0) throw new RefusalError('no-racers', 'No one is here to race.');
  const startsAt = now + TIMING.countdown;
  const endsAt = timeLimitMs === null ? undefined : startsAt + timeLimitMs;
  return { type: 'race-opened', id: randomId(random), puzzle, par, winBy, startsAt, endsAt, players };
}

export function raceablePar(puzzle: Puzzle): number {
  if (!isExact(puzzle)) {
    throw new RefusalError(
      'invalid-puzzle',
      `A race on ${puzzle.rods} rods can have at most ${maxRaceDisks(puzzle)} disks.`,
    );
  }
  const { par } = readySolver(puzzle);
  if (par === 0n) throw new RefusalError('invalid-puzzle', 'That puzzle is already solved.');
  if (par > LIMITS.maxRacePar) {
    const [needed, most] = [par, LIMITS.maxRacePar].map(formatNumber);
    throw new RefusalError('invalid-puzzle', `That puzzle takes ${needed} moves, and a race can take at most ${most}.`);
  }
  return Number(par);
}

/** The host's End round. Before the start it calls the round off; after it, moves already on their way still count. */
export function decideEnd(race: Race, now: number): RoomEvent[] {
  if (race.stage === 'countdown') return [{ type: 'lobby-opened' }];
  return race.stage === 'playing' && now < (race.endsAt ?? Number.POSITIVE_INFINITY)
    ? [{ type: 'end-set', endsAt: now }]
    : [];
}

/** Players went on playing while the server was down, since about `lastHeardAt`. */
export function decideOutage(race: Race, lastHeardAt: number, now: number): RaceEvent {
  const interrupted = race.outage && lastHeardAt <= race.outage.graceUntil ? race.outage : undefined;
  return {
    type: 'outage-noted',
    outage: { since: interrupted?.since ?? lastHeardAt, graceUntil: now + TIMING.outageGrace },
  };
}

export function raceDeadline(room: RoomModel, race: Race): number | undefined {
  if (race.stage === 'countdown') return race.startsAt;
  if (race.stage === 'results' || race.exploring) return undefined;
  const { at, peopleAreDone } = nextTurn(room, race);
  if (at !== undefined || peopleAreDone) return at ?? 0;
  return race.endsAt === undefined ? undefined : settlesAt(room, race, race.endsAt + TIMING.lagAllowance);
}

/** After an outage the ranks also wait for each racer to come back, and to bring the moves made meanwhile. */
function settlesAt(room: RoomModel, { outage, seats }: Race, earliest: number): number {
  if (!outage || outage.graceUntil <= earliest) return earliest;
  let latest = earliest;
  for (const [player, { status }] of seats) {
    const member = room.members.get(player);
    if (status !== 'playing' || !member || member.script) continue;
    latest = Math.max(latest, member.presence.online ? member.presence.since + TIMING.resend : outage.graceUntil);
  }
  return Math.min(latest, outage.graceUntil);
}

export function decideRaceDeadline(room: RoomModel, race: Race, now: number): RoomEvent {
  if (race.seats.size === 0) return { type: 'lobby-opened' };
  if (race.stage === 'countdown') return { type: 'race-began' };
  const { turn } = nextTurn(room, race);
  const scripted = turn && decideTurn(room, race, turn);
  if (scripted) return scripted;
  // Moves that no one waited for, or that were sent faster than the least gap allows, are dated ahead of the clock.
  const lastMoveAt = race.startsAt + Math.max(...[...race.seats.values()].map((seat) => seat.lastMoveMs ?? 0));
  return {
    type: 'race-ended',
    at: Math.max(Math.min(now, race.endsAt ?? now), lastMoveAt),
    closedAt: now,
    results: resultsOf(race),
  };
}

/** Equal results share a rank, and a point is won for each rival who did worse. */
function resultsOf(race: Race): Result[] {
  const seats = [...race.seats].map(([player, seat]) => ({ player, seat: fullSeat(race, seat) }));
  seats.sort((a, b) => compareSeats(a.seat, b.seat, race.winBy));
  const ties: (typeof seats)[] = [];
  for (const entry of seats) {
    const tie = ties.at(-1);
    if (tie?.[0] && compareSeats(tie[0].seat, entry.seat, race.winBy) === 0) tie.push(entry);
    else ties.push([entry]);
  }
  const results: Result[] = [];
  for (const tie of ties) {
    const ahead = results.length;
    results.push(...tie.map(({ player }) => ({ player, rank: ahead + 1, points: seats.length - ahead - tie.length })));
  }
  return results;
}
