// One word for how each pupil is doing.

import { sameMove } from '../../../../../shared/puzzle/puzzle.ts';
import { wrongRod } from '../../../../../shared/solver/wrong-rod.ts';
import { lastMoveMsOf, parseLog } from '../../../../../shared/view/move-log.ts';
import type { RoundState } from '../../../../../shared/view/state.ts';
import type { PlayerState, RoomState, SeatState } from '../../../../sdk/index.ts';

const IDLE_MS = 30_000;
const LEAST_FRUITLESS_MOVES = 8;

/** Those who most need the teacher come first. */
export const CONDITIONS = {
  stuck: { label: 'Stuck', look: 'warn' },
  'wrong-rod': { label: 'Wrong rod', look: 'warn' },
  idle: { label: 'Idle', look: 'warn' },
  offline: { label: 'Offline', look: '' },
  wrong: { label: 'Wrong', look: 'warn' },
  unanswered: { label: 'No answer', look: '' },
  'gave-up': { label: 'Gave up', look: '' },
  watching: { label: 'Watching', look: '' },
  unfinished: { label: 'Unfinished', look: '' },
  working: { label: 'Working', look: '' },
  here: { label: 'Here', look: '' },
  answered: { label: 'Answered', look: 'good' },
  right: { label: 'Right', look: 'good' },
  solved: { label: 'Solved', look: 'good' },
} as const;

export type Condition = keyof typeof CONDITIONS;

/** A seat is replaced when it changes, so each is judged once. */
const troubles = new WeakMap<SeatState, Trouble | undefined>();

export function conditionOf(
  { round, run }: RoomState,
  { seat, ballot, connected }: PlayerState,
  now: number,
): Condition {
  const answer = run?.vote?.answer;
  if (ballot) return !answer ? 'answered' : sameMove(ballot, answer) ? 'right' : 'wrong';
  // Starting again, to try for fewer moves, does not unsolve it.
  if (seat?.status === 'finished' || seat?.best !== undefined) return 'solved';
  if (!connected) return 'offline';
  if (run?.vote) return 'unanswered';
  if (!round) return 'here';
  if (!seat) return 'watching';
  if (seat.status === 'gave-up') return 'gave-up';
  if (round.stage === 'results') return 'unfinished';
  if (!troubles.has(seat)) troubles.set(seat, troubleOf(round, seat));
  return troubles.get(seat) ?? (now >= idleFrom(round, seat) ? 'idle' : 'working');
}

export type Trouble = 'wrong-rod' | 'stuck';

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
