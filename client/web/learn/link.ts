// A lesson and its step as a link. People keep these links, so a field never changes its name or its default.
import { formatNumber, parseWhole } from '../../../shared/format.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import { makePuzzle, towerOn } from '../../../shared/puzzle/puzzle.ts';
import { argumentsOf, LESSON_LANGUAGES, LESSON_METHODS, traceOf } from '../../../shared/solver/trace.ts';
import { HOME_PATH } from '../paths.ts';
import type { LessonSubject } from './subject.ts';

export const LEARN_PATH = `${HOME_PATH}learn`;

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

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
export function parseLessonQuery(query: URLSearchParams): Bookmark {
  function whole(field: string, least: bigint | number, most: bigint | number, usual = least): bigint {
    const value = parseWhole(query.get(field) ?? String(usual));
    if (value !== undefined && value >= least && value <= most) return value;
    throw new RangeError(`Its “${field}” must be a whole number from ${least} to ${formatNumber(most)}.`);
  }
  function oneOf<Word extends string>(field: string, words: readonly Word[], usual: string): Word {
    const typed = (query.get(field) ?? usual).trim().toLowerCase();
    const word = words.find((known) => known.toLowerCase() === typed);
    if (word === undefined) throw new RangeError(`Its “${field}” must be ${EITHER.format(words)}.`);
    return word;
  }

  const disks = Number(whole('disks', 1, LIMITS.maxDisks, 3));
  const rods = Number(whole('rods', LIMITS.minRods, LIMITS.maxRods));
  const letters = Array.from({ length: rods }, (_, rod) => formatRod(rod));
  const start = towerOn(letters.indexOf(oneOf('from', letters, 'A')), disks);
  const goal = letters.indexOf(oneOf('to', letters, formatRod(rods - 1)));
  const puzzle = makePuzzle({ disks, rods, start, goal });
  const method = oneOf('method', LESSON_METHODS, 'recursive');
  const language = oneOf('language', LESSON_LANGUAGES, 'pseudocode');
  return { subject: { puzzle, method, language }, step: whole('step', 0, traceOf(puzzle, method).length) };
}
