// Puzzles and results in words.

import { plural, selectOrdinal, t } from '@lingui/core/macro';
import type { Puzzle, Rule } from '../../../shared/puzzle/puzzle.ts';
import { towerPar } from '../../../shared/solver/par.ts';
import { isFullSeat } from '../../../shared/view/state.ts';
import type { PlayerState, SeatState, Settings, WinBy } from '../../sdk/index.ts';
import { formatTime } from '../language/format.ts';

export const RULE_NAMES: Readonly<Record<Rule, string>> = {
  classic: t`Classic`,
  adjacent: t`Adjacent`,
  cyclic: t`Cyclic`,
};

export const WIN_BY: Readonly<Record<WinBy, string>> = { time: t`Fastest wins`, moves: t`Fewest moves wins` };

export function countMoves(moves: number): string {
  return plural(moves, { one: '# move', other: '# moves' });
}

export function formatPlace(place: number): string {
  return selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' });
}

/** `4 disks`, `6 disks on 4 rods`, `3 disks, cyclic`. */
export function describeSize({ disks, rods, rule }: Pick<Puzzle, 'disks' | 'rods' | 'rule'>): string {
  const size =
    rods === 3
      ? plural(disks, { one: '# disk', other: '# disks' })
      : t`${plural(disks, { one: '# disk', other: '# disks' })} on ${rods} rods`;
  if (rule === 'classic') return size;
  return rule === 'adjacent' ? t`${size}, adjacent` : t`${size}, cyclic`;
}

export function describeSettings(settings: Settings): string {
  const size = describeSize(settings);
  return settings.scramble ? t`${size}, scrambled` : size;
}

export function describeBest(par: number): string {
  return t`Best possible: ${plural(par, { one: '# move', other: '# moves' })}`;
}

/** A scramble is not drawn until its round starts, and never takes more moves than the tower. */
export function describePar(settings: Settings): string {
  const par = Number(towerPar(settings));
  return settings.scramble
    ? t`Best possible: at most ${plural(par, { one: '# move', other: '# moves' })}`
    : describeBest(par);
}

export function describeLimit(ms: number): string {
  const [minutes, seconds] = [ms / 60_000, ms / 1000];
  return Number.isInteger(minutes)
    ? plural(minutes, { one: '# minute', other: '# minutes' })
    : plural(seconds, { one: '# second', other: '# seconds' });
}

export function describeSolved(moves: number): string {
  return t`Solved in ${plural(moves, { one: '# move', other: '# moves' })}`;
}

export function describeSeat(seat: SeatState | undefined): string {
  if (seat?.timeMs !== undefined) return t`Finished in ${{ time: formatTime(seat.timeMs) }}`;
  if (isFullSeat(seat) && seat.status === 'finished') {
    const { moves, earlierMoves = 0 } = seat;
    return describeSolved(moves - earlierMoves);
  }
  if (seat?.status === 'gave-up') return t`Gave up`;
  const left = seat?.movesLeft;
  return left === undefined ? '' : plural(left, { one: '# move left', other: '# moves left' });
}

/** For someone who is no longer racing, or never was. */
export function describeOwnPart({ seat, watching }: PlayerState): string {
  if (isFullSeat(seat) && seat.timeMs !== undefined) {
    const [time, moves] = [formatTime(seat.timeMs), seat.moves];
    return t`You finished in ${time}, with ${plural(moves, { one: '# move', other: '# moves' })}.`;
  }
  if (watching) return t`You are just watching.`;
  if (!isFullSeat(seat)) return t`This round had begun. You play the next one.`;
  const left = seat.movesLeft;
  return seat.status === 'gave-up'
    ? t`You gave up this round.`
    : plural(left, { one: 'You had # move left.', other: 'You had # moves left.' });
}
