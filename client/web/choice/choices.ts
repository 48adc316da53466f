// Moves and calls, in words and on a board.
import { plural, t } from '@lingui/core/macro';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Position } from '../../../shared/puzzle/puzzle.ts';
import { topDisk } from '../../../shared/puzzle/rules.ts';
import type { Choice, TowerCall } from '../../../shared/solver/choices.ts';
import { disksOn } from '../board/places.ts';

export function describeJob(call: TowerCall): string {
  const [disks, from, to] = [call.disks, formatRod(call.from), formatRod(call.to)];
  return t`Move ${plural(disks, { one: '# disk', other: '# disks' })} from ${from} to ${to}`;
}

export function describeChoice(position: Position, choice: Choice): string {
  if (choice.disks !== undefined) return describeJob({ ...choice, disks: choice.disks });
  const [disk = 0, from, to] = [topDisk(position, choice.from), formatRod(choice.from), formatRod(choice.to)];
  return t`Disk ${disk} from ${from} to ${to}`;
}

/** A call is shown as if it had returned. */
export function afterChoice(position: Position, { disks = 1, from, to }: Choice): Position {
  const moved = disksOn(position, from).slice(0, disks);
  return position.map((rod, index) => (moved.includes(index + 1) ? to : rod));
}
