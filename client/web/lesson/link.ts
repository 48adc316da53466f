// A lesson and its step as a link. People keep these links, so a field never changes its name or its default.

import { t } from '@lingui/core/macro';
import { LIMITS } from '../../../shared/limits.ts';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import { makePuzzle, towerOn } from '../../../shared/puzzle/puzzle.ts';
import { argumentsOf, LESSON_LANGUAGES, LESSON_METHODS, traceOf } from '../../../shared/solver/trace.ts';
import { HOME_PATH } from '../paths.ts';
import { Query } from '../ui/query.ts';
import type { LessonSubject } from './subject.ts';

export const LEARN_PATH = `${HOME_PATH}learn`;

export const WRITE_PATH = `${HOME_PATH}write`;

/** The lesson's next step. */
export function writePath(language: LessonSubject['language'], mode: 'blanks' | 'free' = 'blanks'): string {
  return `${WRITE_PATH}?language=${language}${mode === 'free' ? '&mode=free' : ''}`;
}

export interface Bookmark {
  readonly subject: LessonSubject;
  readonly step: bigint;
}

export function lessonPath({ puzzle, method, language }: LessonSubject, step: bigint): string {
  const { source, destination } = argumentsOf(puzzle, method);
  const query = new URLSearchParams({ disks: String(puzzle.disks) });
  if (puzzle.rods !== 3) query.set('rods', String(puzzle.rods));
  if (source !== 0) query.set('from', formatRod(source));
  if (destination !== puzzle.rods - 1) query.set('to', formatRod(destination));
  if (method !== 'recursive') query.set('method', method);
  if (language !== 'pseudocode') query.set('language', language);
  if (step !== 0n) query.set('step', String(step));
  return `${LEARN_PATH}?${query}`;
}

/** Throws a RangeError that names the field at fault. Unknown fields, such as a mail program adds, are ignored. */
export function parseLessonQuery(search: string): Bookmark {
  const query = new Query(search);
  const disks = Number(query.whole('disks', 1, LIMITS.maxDisks, 3));
  const rods = Number(query.whole('rods', LIMITS.minRods, LIMITS.maxRods, 3));
  const letters = Array.from({ length: rods }, (_, rod) => formatRod(rod));
  const from = query.oneOf('from', letters, 'A');
  const to = query.oneOf('to', letters, formatRod(rods - 1));
  if (from === to) {
    throw new RangeError(
      t`Its “from” and “to” must be different rods, but both are ${to}. Give both, as in from=C&to=A.`,
    );
  }
  const [start, goal] = [towerOn(letters.indexOf(from), disks), letters.indexOf(to)];
  const puzzle = makePuzzle({ disks, rods, start, goal });
  const method = query.oneOf('method', LESSON_METHODS, 'recursive');
  const language = query.oneOf('language', LESSON_LANGUAGES, 'pseudocode');
  return { subject: { puzzle, method, language }, step: query.whole('step', 0, traceOf(puzzle, method).length, 0) };
}
