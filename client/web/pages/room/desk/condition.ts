// One word for how each pupil is doing.

import { t } from '@lingui/core/macro';
import { sameChoice } from '../../../../../shared/solver/choices.ts';
import { wrongRod } from '../../../../../shared/solver/wrong-rod.ts';
import { lastMoveMsOf, parseLog } from '../../../../../shared/view/move-log.ts';
import { type RoundState, taskOf } from '../../../../../shared/view/state.ts';
import { answerOf, ballotOf } from '../../../../../shared/view/vote.ts';
import type { PlayerState, RoomState, SeatState } from '../../../../sdk/index.ts';

const IDLE_MS = 30_000;
const LEAST_FRUITLESS_MOVES = 8;

/** Those who most need the teacher come first. */
export const CONDITIONS = {
  stuck: { label: t`Stuck`, look: 'warn' },
  'wrong-rod': { label: t`Wrong rod`, look: 'warn' },
  idle: { label: t`Idle`, look: 'warn' },
  offline: { label: t`Offline`, look: '' },
  wrong: { label: t`Wrong`, look: 'warn' },
  'not-yet': { label: t`Not yet`, look: 'warn' },
  unanswered: { label: t`No answer`, look: '' },
  unstarted: { label: t`Not begun`, look: '' },
  'gave-up': { label: t`Gave up`, look: '' },
  watching: { label: t`Watching`, look: '' },
  unfinished: { label: t`Unfinished`, look: '' },
  working: { label: t`Working`, look: '' },
  here: { label: t`Here`, look: '' },
  answered: { label: t`Answered`, look: 'good' },
  right: { label: t({ message: 'Right', context: 'correct' }), look: 'good' },
  solved: { label: t`Solved`, look: 'good' },
} as const;

export type Condition = keyof typeof CONDITIONS;

/** A seat is replaced when it changes, so each is judged once. */
const troubles = new WeakMap<SeatState, Trouble | undefined>();

export function conditionOf({ round, run, blanks }: RoomState, player: PlayerState, now: number): Condition {
  const { seat, connected } = player;
  const [ballot, answer] = [ballotOf(player), answerOf(run?.vote)];
  if (ballot) return !answer ? 'answered' : sameChoice(ballot, answer) ? 'right' : 'wrong';
  // Starting again, to try for fewer moves, does not unsolve it.
  if (seat?.status === 'finished' || seat?.best !== undefined) return 'solved';
  if (player.written?.mistake === null) return 'right';
  if (!connected) return 'offline';
  if (blanks) return player.written ? 'not-yet' : 'working';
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
export function troubleOf(round: RoundState, seat: SeatState): Trouble | undefined {
  if (seat.status !== 'playing') return undefined;
  const { puzzle, par } = taskOf(round, seat);
  const logged = parseLog(seat.log ?? '');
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
