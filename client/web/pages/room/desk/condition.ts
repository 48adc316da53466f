// One word for how each pupil is doing.

import { sameMove } from '../../../../../shared/puzzle/puzzle.ts';
import type { PlayerState, RoomState, SeatState } from '../../../../sdk/index.ts';
import { idleFrom, type Trouble, troubleOf } from './attention.ts';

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
