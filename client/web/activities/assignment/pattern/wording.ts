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
