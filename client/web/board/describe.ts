// The board in words, for those who hear it.
import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Position } from '../../../shared/puzzle/puzzle.ts';
import { disksOn } from './places.ts';

export function describeRod(position: Position, rod: number, goal: number): string {
  const disks = disksOn(position, rod);
  const load = disks.length > 1 ? `disks ${disks.join(', ')}` : disks.length === 1 ? `disk ${disks[0]}` : 'empty';
  return `Rod ${formatRod(rod)}${rod === goal ? ', the goal' : ''}: ${load}`;
}
