// Puzzles in words.

import { plural, t } from '@lingui/core/macro';
import type { Puzzle, Rule } from '../../../shared/puzzle/puzzle.ts';
import { towerPar } from '../../../shared/solver/par.ts';
import type { Settings, WinBy } from '../../sdk/index.ts';

export const RULE_NAMES: Readonly<Record<Rule, string>> = {
  classic: t`Classic`,
  adjacent: t`Adjacent`,
  cyclic: t`Cyclic`,
};

export const WIN_BY: Readonly<Record<WinBy, string>> = { time: t`Fastest wins`, moves: t`Fewest moves wins` };

export function countMoves(moves: number): string {
  return plural(moves, { one: '# move', other: '# moves' });
}

/** `4 disks`, `6 disks on 4 rods`, `3 disks, cyclic`, `5 disks, shape`. */
export function describeSize(
  puzzle: Pick<Puzzle, 'disks' | 'rods' | 'rule' | 'target'> & Pick<Settings, 'shape'>,
): string {
  const { disks, rods, rule } = puzzle;
  const size =
    rods === 3
      ? plural(disks, { one: '# disk', other: '# disks' })
      : t`${plural(disks, { one: '# disk', other: '# disks' })} on ${rods} rods`;
  if (rule === 'classic') return puzzle.target || puzzle.shape ? t`${size}, shape` : size;
  return rule === 'adjacent' ? t`${size}, adjacent` : t`${size}, cyclic`;
}

export function describeSettings(settings: Pick<Settings, 'disks' | 'rods' | 'rule' | 'scramble' | 'shape'>): string {
  const size = describeSize(settings);
  return settings.scramble && !settings.shape ? t`${size}, scrambled` : size;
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
