import { plural, t } from '@lingui/core/macro';
import type { Guess } from '../../../../../shared/view/assignment.ts';

export const GUESS_NAMES: Readonly<Record<Guess, string>> = {
  hour: t`An hour`,
  day: t`A day`,
  year: t`A year`,
  lifetime: t`A whole life`,
  millennium: t`A thousand years`,
  'million-years': t`A million years`,
  longer: t`Longer than the Earth is old`,
};

export const GUESS_QUESTION = t`How long would 64 disks take?`;
export const GUESS_TERMS = t`One move every second, day and night, with no mistakes.`;

export function countDisks(disks: number): string {
  return plural(disks, { one: '# disk', other: '# disks' });
}

/** Sets the moves on each side of the largest disk's beside the pupil's best for the tower of `disks`, one smaller. */
export function compareSides(sides: readonly [number, number], disks: number, smaller: number | undefined): string {
  if (smaller === undefined) return '';
  const [size, shorter] = [countDisks(disks), Math.min(...sides)];
  if (shorter < smaller) return t`Here you moved ${size} in only ${shorter}. That beats your best of ${smaller}!`;
  return sides.every((side) => side === smaller)
    ? t`Your best for ${size} is ${smaller}. It is in there twice!`
    : t`Your best for ${size} is ${smaller}. Could each side be that short?`;
}
