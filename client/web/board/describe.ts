// The board in words, for those who hear it.

import { plural, t } from '@lingui/core/macro';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Position } from '../../../shared/puzzle/puzzle.ts';
import { formatList } from '../language/format.ts';
import { disksOn } from './places.ts';

export function describeRod(position: Position, rod: number, goal: number): string {
  const disks = disksOn(position, rod);
  const letter = formatRod(rod);
  const list = formatList(disks.map(String), 'commas');
  const count = disks.length;
  return rod === goal
    ? t`Rod ${letter}, the goal: ${plural(count, { 0: 'empty', one: `disk ${list}`, other: `disks ${list}` })}`
    : t`Rod ${letter}: ${plural(count, { 0: 'empty', one: `disk ${list}`, other: `disks ${list}` })}`;
}
