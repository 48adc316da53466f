// Exploring is a round with no countdown, clock or ranks, which anyone may join or begin again at any time.

import { afterMove } from '../../puzzle/rules.ts';
import { randomId } from '../../random.ts';
import { RefusalError } from '../../refusals.ts';
import type { ExploreCommand } from '../commands.ts';
import type { RaceOpened, RoomEvent } from '../events.ts';
import { parseLog } from '../move-log.ts';
import { MOVE_REFUSALS } from '../move-refusals.ts';
import { isAvailableToRace, type Moment, type RoomModel } from '../room.ts';
import { checkedPuzzle, puzzleFor } from '../settings.ts';
import { progressOf } from '../standings.ts';
import type { SeatState } from '../state.ts';
import { type Race, type Seat, triesOf } from './race.ts';
import { raceablePar } from './rounds.ts';
import { fullSeat } from './view.ts';

export function decideExplore(room: RoomModel, command: ExploreCommand, { now, random }: Moment): RaceOpened {
  const puzzle = command.puzzle ? checkedPuzzle(command.puzzle) : puzzleFor(room.settings, random);
  const par = raceablePar(puzzle);
  const players = [...room.members.values()].filter(isAvailableToRace).map(({ id }) => id);
  return {
    type: 'race-opened',
    id: randomId(random),
    puzzle,
    par,
    winBy: 'moves',
    startsAt: now,
    players,
    exploring: true,
  };
}

/** Files the boards away for the report, unless no one has moved. */
export function closeExploring({ activity }: RoomModel, now: number): RoomEvent[] {
  const used =
    activity.type === 'race' && activity.exploring && [...activity.seats.values()].some(({ moves }) => moves > 0);
  return used ? [{ type: 'race-ended', at: now, closedAt: now, results: [] }] : [];
}

/** Moves go on being numbered, so that a resend from an earlier try cannot count again. */
export function decideRestart(race: Race, player: string, afterMove: number | undefined, now: number): RoomEvent[] {
  if (!race.exploring) throw new RefusalError('not-allowed', 'A race cannot be started again: moving back is a move.');
  const seat = race.seats.get(player);
  if (!seat) throw RefusalError.from(MOVE_REFUSALS.noSeat);
  const isRepeat = (afterMove ?? seat.moves) !== seat.moves || (seat.log === '' && seat.status === 'playing');
  return isRepeat ? [] : [{ type: 'restarted', player, timeMs: now - race.startsAt }];
}

/** The seat as it stood after the try that counts: the best finished one, or else the last of those that got nearest. */
export function countedSeat(race: Race, seat: Seat): SeatState {
  const tries = triesOf(seat);
  const judged = tries.toReversed().map((each) => {
    const moves = parseLog(each.log);
    return { ...each, moves, movesLeft: moves.at(-1)?.movesLeft ?? race.par };
  });
  const [counted] = judged.sort(
    (a, b) => a.movesLeft - b.movesLeft || (a.movesLeft === 0 ? a.moves.length - b.moves.length : 0),
  );
  if (!counted) return fullSeat(race, seat);
  const { log, beganMs, moves, movesLeft } = counted;
  return {
    ...fullSeat(race, seat),
    status: movesLeft === 0 ? 'finished' : seat.status,
    progress: progressOf(movesLeft, race.par),
    movesLeft,
    position: moves.reduce((position, { move }) => afterMove(position, move), race.puzzle.start),
    log,
    ...(beganMs > 0 || seat.beganMs !== undefined ? { beganMs } : {}),
    ...(seat.earlierMoves !== undefined && { earlierMoves: seat.moves - moves.length }),
    tries,
  };
}
