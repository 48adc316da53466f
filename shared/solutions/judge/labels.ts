// How a text numbers its disks.
import { LIMITS } from '../../limits.ts';
import type { CheckOptions } from '../options.ts';
import type { Pace } from '../pace.ts';
import { Unreadable } from '../result.ts';
import { type Steps, UNSAID } from '../steps.ts';

export interface Labels {
  /** Those that a disk could have, in rising order. */
  readonly seen: readonly number[];
  /** Whether every move has one. */
  readonly isComplete: boolean;
}

export interface Numbering {
  /** The label of the smallest disk. */
  readonly smallest: number;
  /** From one disk to the next larger: 1, or -1. */
  readonly stride: number;
}

export async function labelsOf({ disk, line }: Steps, options: CheckOptions, pace: Pace): Promise<Labels> {
  const counts = new Int32Array(LIMITS.maxDisks + 1);
  let isComplete = true;
  await pace.each(disk.length, (step) => {
    const label = disk[step] ?? UNSAID;
    if (label >= 0 && label <= LIMITS.maxDisks) counts[label] = (counts[label] ?? 0) + 1;
    else if (label === UNSAID) isComplete = false;
  });
  const seen = [...counts.keys()].filter((label) => counts[label]);
  const [least = 0, next = 0, most = 0] = [seen[0], seen[1], seen.at(-1)];
  const about = { line: line[0] ?? null };

  const isBusiest = seen.every((label) => label === most || (counts[label] ?? 0) < (counts[most] ?? 0));
  if (seen.length > 1 && disk[0] === most && isBusiest && !options.diskOne) {
    const message = `Disk ${most} moves first and most often, so the disks may be numbered from the largest. Say which disk comes first.`;
    throw new Unreadable(message, { ...about, needs: 'diskOne' });
  }
  const isStriding = next - least > 1 && seen.every((label, index) => label === least + index * (next - least));
  if (isStriding && isComplete && (options.disks ?? 0) < most) {
    const message = `The disks are numbered ${seen.join(', ')}, which may be their widths. Number them 1, 2, 3 and so on, or give the number of disks if some never move.`;
    throw new Unreadable(message, { ...about, needs: 'disks' });
  }
  return { seen, isComplete };
}

/** A disk 0 beside a disk `disks` is one too many, and is left to be found illegal. */
export function numberingOf(seen: readonly number[], disks: number, { diskOne }: CheckOptions): Numbering {
  const lowest = seen[0] === 0 && (seen.at(-1) ?? 0) < disks ? 0 : 1;
  return diskOne === 'largest' ? { smallest: lowest + disks - 1, stride: -1 } : { smallest: lowest, stride: 1 };
}

export function labelOf(size: number, { smallest, stride }: Numbering): number {
  return smallest + (size - 1) * stride;
}
