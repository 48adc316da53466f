// Puzzles and results in words.

import { count, formatTime } from '../../../shared/format.ts';
import type { Puzzle, Rule } from '../../../shared/puzzle/puzzle.ts';
import { towerPar } from '../../../shared/solver/par.ts';
import { isFullSeat } from '../../../shared/view/state.ts';
import type { PlayerState, SeatState, Settings, WinBy } from '../../sdk/index.ts';

export const RULE_NAMES: Readonly<Record<Rule, string>> = {
  classic: 'Classic',
  adjacent: 'Adjacent',
  cyclic: 'Cyclic',
};
export const WIN_BY: Readonly<Record<WinBy, string>> = { time: 'Fastest wins', moves: 'Fewest moves wins' };

/** `4 disks`, `6 disks on 4 rods`, `3 disks, cyclic`. */
export function describeSize({ disks, rods, rule }: Pick<Puzzle, 'disks' | 'rods' | 'rule'>): string {
  return count(disks, 'disk') + (rods === 3 ? '' : ` on ${rods} rods`) + (rule === 'classic' ? '' : `, ${rule}`);
}

export function describeSettings(settings: Settings): string {
  return describeSize(settings) + (settings.scramble ? ', scrambled' : '');
}

/** A scramble is not drawn until its round starts, and never takes more moves than the tower. */
export function describePar(settings: Settings): string {
  return `Best possible: ${settings.scramble ? 'at most ' : ''}${count(towerPar(settings), 'move')}`;
}

export function describeLimit(ms: number): string {
  return ms % 60_000 === 0 ? count(ms / 60_000, 'minute') : count(ms / 1000, 'second');
}

export function describeSeat(seat: SeatState | undefined): string {
  if (seat?.timeMs !== undefined) return `Finished in ${formatTime(seat.timeMs)}`;
  if (isFullSeat(seat) && seat.status === 'finished') {
    const { moves, earlierMoves = 0 } = seat;
    return `Solved in ${count(moves - earlierMoves, 'move')}`;
  }
  if (seat?.status === 'gave-up') return 'Gave up';
  return seat?.movesLeft === undefined ? '' : `${count(seat.movesLeft, 'move')} left`;
}

/** For someone who is no longer racing, or never was. */
export function describeOwnPart({ seat, watching }: PlayerState): string {
  if (isFullSeat(seat) && seat.timeMs !== undefined) {
    return `You finished in ${formatTime(seat.timeMs)}, with ${count(seat.moves, 'move')}.`;
  }
  if (watching) return 'You are just watching.';
  if (!isFullSeat(seat)) return 'This round had begun. You play the next one.';
  return seat.status === 'gave-up' ? 'You gave up this round.' : `You had ${count(seat.movesLeft, 'move')} left.`;
}
