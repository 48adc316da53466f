import { plural, t } from '@lingui/core/macro';
import type { LessonLanguage } from '../../../../shared/solver/trace.ts';
import type { Answer, AnswerMistake, AnswerVerdict } from '../../../../shared/textbook/blanks.ts';
import type { Line } from '../../../../shared/textbook/function.ts';
import { programOfAnswer } from '../../write/template.ts';

const LINES: Readonly<Record<Line, string>> = {
  'outer-call': t`the call that starts it all`,
  'base-case': t`the base case’s move`,
  'first-call': t`the first call`,
  move: t`the move between the calls`,
  'second-call': t`the second call`,
};

/** Mistakes with the same key are one group, and get the same words. */
export function groupOf(mistake: AnswerMistake | null): string {
  if (!mistake) return 'right';
  return mistake.code === 'order' ? 'order' : `${mistake.where} ${mistake.code}`;
}

export function wordGroup(mistake: AnswerMistake | null, count: number): string {
  if (!mistake) return plural(count, { one: '# has it right', other: '# have it right' });
  const line = LINES[mistake.where];
  switch (mistake.code) {
    case 'rods':
      return plural(count, { one: `# swapped the rods of ${line}`, other: `# swapped the rods of ${line}` });
    case 'size':
      return plural(count, { one: `# passes too few disks in ${line}`, other: `# pass too few disks in ${line}` });
    case 'not-smaller':
      return plural(count, {
        one: `# makes the tower no smaller in ${line}`,
        other: `# make the tower no smaller in ${line}`,
      });
    case 'order':
      return plural(count, { one: '# has the lines out of order', other: '# have the lines out of order' });
    case 'missing':
      return plural(count, { one: '# leaves out the base case’s move', other: '# leave out the base case’s move' });
    case 'no-disk':
      return plural(count, { one: '# makes a move with no disks', other: '# make a move with no disks' });
    case 'no-base-case':
      return plural(count, { one: '# never reaches the base case', other: '# never reach the base case' });
    default:
      return plural(count, { one: `# goes wrong in ${line}`, other: `# go wrong in ${line}` });
  }
}

/** Undefined for a right answer. */
export function guiltyText(answer: Answer, { fault }: AnswerVerdict, language: LessonLanguage): string | undefined {
  return (
    fault &&
    programOfAnswer(answer, language)
      .lines.find(({ name }) => name === fault.line)
      ?.text.trim()
  );
}
