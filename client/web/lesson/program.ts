import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Arguments } from '../../../shared/solver/calls.ts';
import type { CallPurpose } from '../../../shared/solver/moment.ts';
import type { Method } from '../../../shared/solver/solver.ts';
import { argumentsOf, type LessonLanguage } from '../../../shared/solver/trace.ts';
import { FRAME_STEWART, ITERATIVE, RECURSIVE } from './listings.ts';
import type { LessonSubject } from './subject.ts';

export type LineName = CallPurpose | 'base' | 'base-return' | 'move' | 'return' | 'circle' | 'reverse';

export interface Line {
  readonly text: string;
  readonly name: string | undefined;
}

export const QUOTES: Readonly<Record<LessonLanguage, string>> = {
  pseudocode: '',
  python: '"',
  java: "'",
  javascript: '"',
};

/** The solver, and then the line that calls it for this puzzle. */
export function programOf({ puzzle, method, language }: LessonSubject): Line[] {
  const listings = method === 'iterative' ? ITERATIVE : method === 'frame-stewart' ? FRAME_STEWART : RECURSIVE;
  const outermost = `${formatCall(argumentsOf(puzzle, method), method, language)} @outermost`;
  return [...listings[language].trim().split('\n'), outermost].map((line) => {
    const [text = '', name] = line.split(' @');
    return { text, name };
  });
}

/** `hanoi(3, A, C, B)`, as that language writes it. */
export function formatCall(call: Arguments, method: Method, language: LessonLanguage = 'pseudocode'): string {
  const rod = (index: number): string => QUOTES[language] + formatRod(index) + QUOTES[language];
  const spares = call.auxiliary.map(rod).join(', ');
  const list = language === 'java' ? `"${call.auxiliary.map(formatRod).join('')}"` : `[${spares}]`;
  const given = [call.number, rod(call.source), rod(call.destination), method === 'frame-stewart' ? list : spares];
  return `hanoi(${given.join(', ')})${language.startsWith('java') ? ';' : ''}`;
}
