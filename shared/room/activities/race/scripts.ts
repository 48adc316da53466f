// When each bot and ghost moves next. Their moves are then judged and timed like anyone's.
import { LIMITS } from '../../../limits.ts';
import { seededRandom } from '../../../random.ts';
import { guideFor } from '../../../solver/guides.ts';
import { type LoggedMove, parseLog, parseLoggedMove } from '../../../view/move-log.ts';
import type { Room, Script } from '../../core/room.ts';
import type { MoveRequest, Seat } from '../../core/seat.ts';
import type { Round } from '../../round/round.ts';
import { think } from './bot.ts';

type TimedRequest = Required<MoveRequest>;

/** Each seat's next move, since thinking is slow and every deadline asks. */
const planned = new WeakMap<Seat, { readonly moves: number; readonly request: TimedRequest | undefined }>();
const ghostMoves = new WeakMap<Script, readonly LoggedMove[]>();

/** The earliest of them, if any comes before the round's end. */
export function nextScriptedMove(room: Room, round: Round): { player: string; request: TimedRequest } | undefined {
  let next: { player: string; request: TimedRequest } | undefined;
  for (const { id, script } of room.members.values()) {
    const seat = round.seats.get(id);
    if (!script || !seat?.canMove || seat.moves >= LIMITS.movesPerRound) continue;
    if (planned.get(seat)?.moves !== seat.moves)
      planned.set(seat, { moves: seat.moves, request: plan(round, seat, script) });
    const request = planned.get(seat)?.request;
    if (!request || seat.startsAt + request.timeMs > (round.endOf(seat) ?? Number.POSITIVE_INFINITY)) continue;
    if (!next || request.timeMs < next.request.timeMs) next = { player: id, request };
  }
  return next;
}

function plan(round: Round, seat: Seat, script: Script): TimedRequest | undefined {
  const next = nextMoveOf(round, seat, script);
  const number = seat.moves + 1;
  return next && { roundId: round.id, number, move: next.move, timeMs: Math.max(seat.nextMoveMs, next.timeMs) };
}

function nextMoveOf(round: Round, seat: Seat, script: Script): Pick<LoggedMove, 'move' | 'timeMs'> | undefined {
  if (script.kind === 'ghost') {
    if (!ghostMoves.has(script)) ghostMoves.set(script, parseLog(script.log));
    return ghostMoves.get(script)?.[seat.moves];
  }
  const { puzzle, par } = seat.task;
  const [last, earlier] = seat.log.slice(-64).split(' ').slice(-2).filter(Boolean).map(parseLoggedMove).reverse();
  const situation = {
    puzzle,
    position: seat.tower.position,
    last: last && { move: last.move, wasted: last.movesLeft >= (earlier?.movesLeft ?? par) },
    careful: round.winBy === 'moves',
  };
  const idea = think(
    script.strength,
    situation,
    guideFor(puzzle),
    seededRandom(`${round.id} ${seat.player} ${seat.moves}`),
  );
  return idea && { move: idea.move, timeMs: seat.lastMoveMs + idea.ms };
}
