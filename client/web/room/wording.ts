// Puzzles and results in words.

import { count } from '../../../shared/format.ts';
import type { Puzzle, Rule } from '../../../shared/puzzle/puzzle.ts';
import { towerPar } from '../../../shared/solver/par.ts';
import type { Settings, WinBy } from '../../sdk/index.ts';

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
