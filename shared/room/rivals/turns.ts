// When each bot and ghost moves next. Their moves are then judged and timed like anyone's.
import { LIMITS } from '../../limits.ts';
import type { Move } from '../../puzzle/puzzle.ts';
import { seededRandom } from '../../random.ts';
import { guideFor } from '../../solver/guides.ts';
import type { Moved } from '../events.ts';
import { type LoggedMove, parseLog, parseLoggedMove } from '../move-log.ts';
import { decideMove } from '../race/moves.ts';
import type { Race, Seat } from '../race/race.ts';
import type { RoomModel } from '../room.ts';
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
const casts = new WeakMap<Race, { readonly seats: number; readonly players: readonly string[] }>();

/** The next scripted move, and the instant when it is due. Once every person is done, no one is kept waiting for it. */
export function nextTurn(
  room: RoomModel,
  race: Race,
): { readonly turn?: Turn; readonly at?: number; readonly peopleAreDone: boolean } {
  let next: Turn | undefined;
  let playing = 0;
  const scripted = scriptedIn(room, race);
  for (const player of scripted) {
    const [seat, script] = [race.seats.get(player), room.members.get(player)?.script];
    if (seat?.status !== 'playing' || !script) continue;
    playing++;
    const turn = turnOf(race, player, seat, script);
    if (
      turn &&
      race.startsAt + turn.timeMs <= (race.endsAt ?? Number.POSITIVE_INFINITY) &&
      (!next || turn.timeMs < next.timeMs)
    )
      next = turn;
  }
  const peopleAreDone = race.stillPlaying === playing;
  const hurry = peopleAreDone && race.seats.size > scripted.length;
  return { turn: next, at: next && (hurry ? 0 : race.startsAt + next.timeMs), peopleAreDone };
}

export function decideTurn(room: RoomModel, race: Race, { player, number, move, timeMs }: Turn): Moved | undefined {
  return decideMove(room, player, { roundId: race.id, number, move, timeMs }, race.startsAt + timeMs)[0];
}

/** Remembered, because every move of every racer asks. Once a race has begun, no bot joins it. */
function scriptedIn(room: RoomModel, race: Race): readonly string[] {
  let cast = casts.get(race);
  if (cast?.seats !== race.seats.size) {
    cast = { seats: race.seats.size, players: [...race.seats.keys()].filter((id) => room.members.get(id)?.script) };
    casts.set(race, cast);
  }
  return cast.players;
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
