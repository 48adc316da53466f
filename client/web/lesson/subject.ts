import { t } from '@lingui/core/macro';
import { formatPosition } from '../../../shared/puzzle/notation.ts';
import { makePuzzle, type Puzzle } from '../../../shared/puzzle/puzzle.ts';
import type { Method } from '../../../shared/solver/solver.ts';
import type { LessonLanguage } from '../../../shared/solver/trace.ts';

export interface LessonSubject {
  readonly puzzle: Puzzle;
  readonly method: Method;
  readonly language: LessonLanguage;
}

export interface LessonChange {
  readonly playing?: boolean;
  /** Moves a second. */
  readonly speed?: number;
  readonly step?: bigint;
}

export const DEFAULT_SUBJECT: LessonSubject = {
  puzzle: makePuzzle({ disks: 3 }),
  method: 'recursive',
  language: 'pseudocode',
};

export const LANGUAGE_NAMES: Readonly<Record<LessonLanguage, string>> = {
  pseudocode: t`Pseudocode`,
  python: 'Python',
  java: 'Java',
  javascript: 'JavaScript',
};

/** The same for subjects with the same steps, whatever their language and however often they were copied. */
export function runKey({ puzzle, method }: LessonSubject): string {
  return `${method} ${puzzle.rods} ${formatPosition(puzzle.start)} ${puzzle.goal}`;
}
