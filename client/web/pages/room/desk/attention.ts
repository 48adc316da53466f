// Which pupils could use a word from the teacher.
import { wrongRod } from '../../../../../shared/solver/wrong-rod.ts';
import { lastMoveMsOf, parseLog } from '../../../../../shared/view/move-log.ts';
import type { RoundState, SeatState } from '../../../../../shared/view/state.ts';

export type Trouble = 'wrong-rod' | 'stuck';

const IDLE_MS = 30_000;
const LEAST_FRUITLESS_MOVES = 8;

/** What a pupil's moves say. It changes only with them. */
export function troubleOf({ puzzle, par }: RoundState, { status, log = '' }: SeatState): Trouble | undefined {
  if (status !== 'playing') return undefined;
  const logged = parseLog(log);
  const moves = logged.map(({ move }) => move);
  if (wrongRod(puzzle, moves)) return 'wrong-rod';
  const span = Math.max(LEAST_FRUITLESS_MOVES, 2 * puzzle.disks);
  const distances = [par, ...logged.map(({ movesLeft }) => movesLeft)];
  const [earlier, latest = par] = [distances.at(-1 - span), distances.at(-1)];
  return earlier !== undefined && latest >= earlier ? 'stuck' : undefined;
}

/** The instant on the room's clock from which a pupil who makes no further move is idle. */
export function idleFrom({ startsAt }: RoundState, seat: SeatState): number {
  return startsAt + Math.max(lastMoveMsOf(seat), seat.beganMs ?? 0) + IDLE_MS;
}
