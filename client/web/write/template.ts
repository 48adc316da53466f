// The function with its blanks, in each language.
import { t } from '@lingui/core/macro';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { LessonLanguage } from '../../../shared/solver/trace.ts';
import { type Answer, type AnswerLine, PARAMETERS } from '../../../shared/textbook/blanks.ts';
import type { BodyLine, Line } from '../../../shared/textbook/function.ts';
import { TOWER } from '../../../shared/textbook/recording.ts';
import { QUOTES } from '../lesson/program.ts';
import { NAMES, PSEUDOCODE_PARTS } from '../lesson/pseudocode.ts';
import type { Program } from '../lesson/written.ts';
import { type Blank, type Draft, draftOf, NO_MOVE, type Part, valueIn } from './draft.ts';

export interface TemplateLine {
  readonly name: AnswerLine | undefined;
  readonly indent: number;
  readonly pieces: readonly (string | Blank)[];
}

interface Syntax {
  readonly names: typeof NAMES;
  readonly heading: string;
  /** With `?` for the blank. */
  readonly test: string;
  readonly move: string;
  readonly nothing: string;
  readonly return: string;
  readonly disks: string;
  readonly hasBraces: boolean;
}

const IN_CODE = {
  names: { number: 'number', source: 'source', destination: 'destination', auxiliary: 'auxiliary' },
  move: 'move',
  return: 'return',
  disks: 'disks',
};
const NOTHING = t({ message: 'do nothing', context: 'pseudocode' });

const SYNTAX: Readonly<Record<LessonLanguage, Syntax>> = {
  pseudocode: {
    ...PSEUDOCODE_PARTS,
    names: NAMES,
    test: PSEUDOCODE_PARTS.test('?'),
    nothing: NOTHING,
    disks: t({ message: 'disks', context: 'pseudocode' }),
    hasBraces: false,
  },
  python: {
    ...IN_CODE,
    heading: 'def hanoi(number, source, destination, auxiliary):',
    test: 'if number == ?:',
    nothing: `# ${NOTHING}`,
    hasBraces: false,
  },
  java: {
    ...IN_CODE,
    heading: 'static void hanoi(int number, char source, char destination, char auxiliary) {',
    test: 'if (number == ?) {',
    nothing: `// ${NOTHING}`,
    hasBraces: true,
  },
  javascript: {
    ...IN_CODE,
    heading: 'function hanoi(number, source, destination, auxiliary) {',
    test: 'if (number === ?) {',
    nothing: `// ${NOTHING}`,
    hasBraces: true,
  },
};

export function templateOf(draft: Draft, language: LessonLanguage): TemplateLine[] {
  const syntax = SYNTAX[language];
  const end = syntax.hasBraces ? ';' : '';
  const listed = (line: Line, parts: readonly Part[]): (string | Blank)[] =>
    parts.flatMap((part, index) => [{ line, part }, index < parts.length - 1 ? ', ' : `)${end}`]);
  const moveOf = (line: Line): (string | Blank)[] => [`${syntax.move}(`, ...listed(line, ['from', 'to'])];
  const bodyOf = (name: BodyLine): TemplateLine => ({
    name,
    indent: 2,
    pieces: name === 'move' ? moveOf(name) : ['hanoi(', ...listed(name, ['size', ...PARAMETERS])],
  });
  const [before = '', after = ''] = syntax.test.split('?');
  const baseMove: Blank = { line: 'base-case', part: 'from' };
  return [
    { name: undefined, indent: 0, pieces: [syntax.heading] },
    { name: 'base-test', indent: 2, pieces: [before, { line: 'base-case', part: 'at' }, after] },
    { name: 'base-case', indent: 4, pieces: valueIn(draft, baseMove) === NO_MOVE ? [baseMove] : moveOf('base-case') },
    { name: 'base-return', indent: 4, pieces: [syntax.return + end] },
    ...(syntax.hasBraces ? [{ name: undefined, indent: 2, pieces: ['}'] }] : []),
    ...draft.order.map(bodyOf),
    { name: 'return', indent: syntax.hasBraces ? 0 : 2, pieces: [syntax.hasBraces ? '}' : syntax.return] },
    { name: 'outer-call', indent: 0, pieces: [`hanoi(${syntax.disks}, `, ...listed('outer-call', PARAMETERS)] },
  ];
}

/** A choice for a blank, as the language writes it. */
export function textOf({ line, part }: Blank, value: string, language: LessonLanguage): string {
  const { names, nothing } = SYNTAX[language];
  if (value === NO_MOVE) return nothing;
  const role = PARAMETERS.find((known) => known === value);
  if (!role) return part === 'size' ? value.replace('n', names.number) : value;
  if (line === 'outer-call') return QUOTES[language] + formatRod(TOWER[role]) + QUOTES[language];
  return names[role === 'spare' ? 'auxiliary' : role];
}

export function programOfAnswer(answer: Answer, language: LessonLanguage): Program {
  const draft = draftOf(answer);
  const { number, source, destination, auxiliary } = SYNTAX[language].names;
  const lines = templateOf(draft, language).map(({ name, indent, pieces }) => {
    const texts = pieces.map((piece) =>
      typeof piece === 'string' ? piece : textOf(piece, valueIn(draft, piece) ?? '', language),
    );
    return { name, text: ' '.repeat(indent) + texts.join('') };
  });
  return { language, lines, name: 'hanoi', parameters: [number, source, destination, auxiliary], numberAt: 0 };
}
