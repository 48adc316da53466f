// When each bot and ghost moves next. Their moves are then judged and timed like anyone's.
import { LIMITS } from '../../limits.ts';
import type { Move } from '../../puzzle/puzzle.ts';
import { seededRandom } from '../../random.ts';
import { guideFor } from '../../solver/guides.ts';
import type { Moved } from '../events.ts';
import { type LoggedMove, parseLog, parseLoggedMove } from '../move-log.ts';
import { decideMove } from '../race/moves.ts';
import { beganAt, type Race, type Seat } from '../race/race.ts';
import type { Member, RoomModel } from '../room.ts';
import { TIMING } from '../timing.ts';
import { think } from './bot.ts';
import type { Ghost, Script } from './script.ts';

interface Turn {
  readonly player: string;
  readonly number: number;
  readonly move: Move;
  readonly timeMs: number;
}

const planned = new WeakMap<Seat, { readonly number: number; readonly turn: Turn | undefined }>();
const ghostMoves = new WeakMap<Ghost, readonly LoggedMove[]>();

/** The next scripted move, and the instant when it is due. Once every person is done, no one is kept waiting for it. */
export function nextTurn(
  room: RoomModel,
  race: Race,
): { readonly turn?: Turn; readonly at?: number; readonly peopleAreDone: boolean } {
  let next: Turn | undefined;
  const people = { done: 0, racing: 0, away: 0 };
  for (const [player, seat] of race.seats) {
    const member = room.members.get(player);
    if (!member) continue;
    if (!member.script)
      people[seat.status !== 'playing' ? 'done' : missedStart(race, seat, member) ? 'away' : 'racing']++;
    if (seat.status !== 'playing' || !member.script) continue;
    const turn = turnOf(race, player, seat, member.script);
    if (
      turn &&
      race.startsAt + turn.timeMs <= (race.endsAt ?? Number.POSITIVE_INFINITY) &&
      (!next || turn.timeMs < next.timeMs)
    )
      next = turn;
  }
  const hurry = people.racing === 0 && people.done > 0;
  const peopleAreDone = hurry || people.racing + people.away === 0;
  return { turn: next, at: next && (hurry ? 0 : race.startsAt + next.timeMs), peopleAreDone };
}

export function decideTurn(room: RoomModel, race: Race, { player, number, move, timeMs }: Turn): Moved | undefined {
  return decideMove(room, player, { roundId: race.id, number, move, timeMs }, race.startsAt + timeMs)[0];
}

/** Dropped out during the countdown and has not been back, through no outage of the server's. */
function missedStart(race: Race, { moves }: Seat, { presence: { online, since } }: Member): boolean {
  return !online && moves === 0 && since <= beganAt(race) && since < (race.outage?.since ?? Number.POSITIVE_INFINITY);
}

function turnOf(race: Race, player: string, seat: Seat, script: Script): Turn | undefined {
  const number = seat.moves + 1;
  if (planned.get(seat)?.number !== number) {
    const next =
      number > LIMITS.movesPerRound
        ? undefined
        : script.kind === 'ghost'
          ? recorded(script, number)
          : thought(race, player, seat, script);
    const earliest = seat.lastMoveMs === undefined ? 0 : seat.lastMoveMs + TIMING.minMoveGap;
    planned.set(seat, {
      number,
      turn: next && { player, number, move: next.move, timeMs: Math.max(earliest, next.timeMs) },
    });
  }
  return planned.get(seat)?.turn;
}

function recorded(ghost: Ghost, number: number): Pick<Turn, 'move' | 'timeMs'> | undefined {
  const moves = ghostMoves.get(ghost) ?? parseLog(ghost.log);
  ghostMoves.set(ghost, moves);
  return moves[number - 1];
}

function thought(
  race: Race,
  player: string,
  seat: Seat,
  { strength }: Exclude<Script, Ghost>,
): Pick<Turn, 'move' | 'timeMs'> | undefined {
  const [last, earlier] = seat.log.slice(-64).split(' ').slice(-2).filter(Boolean).map(parseLoggedMove).reverse();
  const situation = {
    puzzle: race.puzzle,
    position: seat.tower.position,
    last: last && { move: last.move, wasted: last.movesLeft >= (earlier?.movesLeft ?? race.par) },
    careful: race.winBy === 'moves',
  };
  const idea = think(strength, situation, guideFor(race.puzzle), seededRandom(`${race.id} ${player} ${seat.moves}`));
  return idea && { move: idea.move, timeMs: (seat.lastMoveMs ?? 0) + idea.ms };
}
