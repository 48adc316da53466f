// What a solver is doing, in the large.
import { plural, t } from '@lingui/core/macro';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import { calmView } from './calm.ts';
import { halfway, type Outline } from './outline.ts';

/** How long a line should stand, to be read. */
const READING_SECONDS = 3;

export interface Narration {
  readonly text: string;
  readonly isMoment: boolean;
}

/** `speed` is in moves a second, and 0 while paused. */
export function narrate(outline: Outline, move: bigint, speed: number): Narration {
  const moment = describeMoment(outline, move, speed);
  return { text: moment ?? describeStage(outline, move), isMoment: moment !== undefined };
}

/** The smallest part of the work that lasts long enough to read about, or why some disks are grey. */
export function narrateDetail(outline: Outline, move: bigint, speed: number): string {
  const { blurred } = calmView(outline, move, speed);
  if (blurred > 0) return t`The ${blurred} smallest disks are too quick to see, and are drawn as one.`;
  const disk = Math.ceil(Math.log2(Math.max(4, READING_SECONDS * speed))) + 1;
  if (!outline.isTextbook || disk >= outline.puzzle.disks || move === outline.timeline.length) return '';
  const disks = disk - 1;
  return (move >> BigInt(disks)) % 2n === 0n
    ? t`Within that: clearing ${disks} disks off disk ${disk}.`
    : t`Within that: stacking ${disks} disks back on disk ${disk}.`;
}

function describeMoment(outline: Outline, move: bigint, speed: number): string | undefined {
  const { timeline, largest, parked } = outline;
  if (move === timeline.length) return largest && t`Solved: every disk is home.`;
  const lasts = Math.max(1, Math.min(READING_SECONDS * speed, Number(timeline.length) / 8));
  const isAt = (moment: bigint): boolean => move >= moment && move - moment < lasts;
  if (largest?.moves.some(isAt)) {
    const { disk, moves } = largest;
    if (moves.length > 1) return t`Disk ${disk} moves.`;
    return moves.includes(halfway(outline))
      ? t`Halfway: disk ${disk} makes its only move.`
      : t`Disk ${disk} makes its only move.`;
  }
  if (parked && isAt(parked.from)) {
    const [disks, rod] = [parked.disks, formatRod(parked.rod)];
    return t`A tower of ${disks} disks is parked on rod ${rod}.`;
  }
  return isAt(halfway(outline)) ? t`Halfway.` : undefined;
}

function describeStage({ puzzle, largest, parked, isTextbook }: Outline, move: bigint): string {
  if (!largest) return '';
  const { disk, moves } = largest;
  const isBefore = moves.some((own) => move < own);
  if (parked && (move < parked.from || move >= parked.until)) {
    const [disks, rod] = [parked.disks, formatRod(parked.rod)];
    return isBefore ? t`Parking ${disks} disks on rod ${rod}` : t`Bringing the ${disks} parked disks home`;
  }
  const disks = disk - 1 - (parked?.disks ?? 0);
  if (disks === 0) return t`Moving disk ${disk}`;
  if (parked || isTextbook) {
    return isBefore
      ? t`Clearing ${plural(disks, { one: '# disk', other: '# disks' })} off disk ${disk}`
      : t`Stacking ${plural(disks, { one: '# disk', other: '# disks' })} back on disk ${disk}`;
  }
  if (isBefore) return t`Making way for disk ${disk}`;
  return puzzle.target ? t`Setting out the smaller disks` : t`Gathering the smaller disks on disk ${disk}`;
}
