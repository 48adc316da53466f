// The textbook's function with its blanks filled in by a student, and its judge.
import { type BaseCase, type Line, ROLES, type Role, type TextbookFunction } from './function.ts';
import { CASES, type Fault } from './induction.ts';
import { type Happening, playTo, type Recording, type Roles, TOWER } from './recording.ts';
import { type Frame, run } from './run.ts';
import { type Verdict, verdictOn } from './verdict.ts';

/** Where a base case may be put. */
export const BASE_SIZES = [0, 1, 2] as const;

/** Its `order` lists each of the three lines once. */
export interface Answer extends TextbookFunction {
  readonly 'base-case': BaseCase;
}

/** The lines that a recording or a fault can name. */
export type AnswerLine = Line | 'base-test' | 'base-return' | 'return';

/** What answers are grouped by. The first call is whichever comes first. */
export interface AnswerMistake {
  readonly where: Line;
  readonly code: Fault['code'];
}

export interface AnswerVerdict extends Verdict {
  /** Null for a right answer. */
  readonly mistake: AnswerMistake | null;
}

/** The order in which the function takes its rods, as in the lesson. */
export const PARAMETERS: readonly Role[] = ['source', 'destination', 'spare'];
const AS_NAMED: Roles = { source: 0, destination: 1, spare: 2 };

/** An answer that ends never goes more than 3 calls deeper than its tower is tall. */
const DEEPEST = 16;

/** By running it, since an answer that renames the roles throughout is right too. */
export function judgeAnswer(answer: Answer): AnswerVerdict {
  function* recordings(): Generator<Recording> {
    for (const disks of CASES) yield recordAnswer(answer, disks);
  }
  const verdict = verdictOn(recordings(), (disks) => (disks > 1 ? rolesGivenBy(answer) : AS_NAMED));
  const { fault } = verdict;
  if (!fault) return { ...verdict, mistake: null };
  const { code } = fault;
  const line = code === 'no-base-case' ? 'base-test' : fault.line === 'base-return' ? 'base-case' : fault.line;
  return { ...verdict, fault: { ...fault, line }, mistake: { where: placeOf(line, answer), code } };
}

/** Once one disk has arrived, the outer call shows which rod the student means by each name. */
function rolesGivenBy({ 'outer-call': passed }: Answer): Roles {
  const at = (role: Role): number => PARAMETERS.findIndex((parameter) => passed[parameter] === role);
  return ROLES.every((role) => at(role) >= 0)
    ? { source: at('source'), spare: at('spare'), destination: at('destination') }
    : AS_NAMED;
}

function placeOf(line: string, { order }: Answer): Line {
  if (line === 'outer-call' || line === 'move') return line;
  if (line.startsWith('base')) return 'base-case';
  return line === order.find((each) => each !== 'move') ? 'first-call' : 'second-call';
}

export function recordAnswer(answer: Answer, disks: number): Recording {
  const steps: Happening[] = [];
  const stack: Frame[] = [];
  function returnTo(frame: Frame | undefined): void {
    for (let top = stack.at(-1); top && top !== frame; top = stack.at(-1)) {
      steps.push({ kind: 'return', line: top.n === answer['base-case'].at ? 'base-return' : 'return' });
      stack.pop();
    }
  }
  for (const { line, frame, move } of run(answer, { disks, ...TOWER }, Number.POSITIVE_INFINITY)) {
    const isCall = line !== 'base-case' && line !== 'move';
    returnTo(isCall ? frame.caller : frame);
    if (move) steps.push({ kind: 'move', line, move });
    if (!isCall) continue;
    steps.push({ kind: 'call', line, n: frame.n, rods: PARAMETERS.map((role) => frame[role]) });
    if (stack.push(frame) === DEEPEST) return { disks, steps, ending: { code: 'too-deep', line } };
  }
  returnTo(undefined);
  return { disks, steps, ending: { code: 'returned' } };
}

/** The same for answers that read the same. */
export function answerKey(answer: Answer): string {
  const { at, move } = answer['base-case'];
  const lines = answer.order.map((line) =>
    line === 'move'
      ? [answer.move.from, answer.move.to]
      : [answer[line].size, ...ROLES.map((role) => answer[line][role])],
  );
  return JSON.stringify([at, move?.from, move?.to, lines, ROLES.map((role) => answer['outer-call'][role])]);
}

/** A run on any tower, cut short where the guilty line first does its harm. */
export function recordUntilGuilty(answer: Answer, { fault, cases, mistake }: AnswerVerdict, disks: number): Recording {
  const recording = recordAnswer(answer, disks);
  if (!fault) return recording;
  const sizes: number[] = [];
  const guilty = recording.steps.findIndex((step) => {
    const within = sizes.at(-1) ?? 0;
    if (step.kind === 'call') sizes.push(step.n);
    if (step.kind === 'return') sizes.pop();
    if (mistake?.where === 'base-case') return step.line.startsWith('base');
    return step.line === fault.line && within <= cases.length;
  });
  const last = Math.min(
    guilty + 1 || recording.steps.length,
    playTo(recording).illegal?.step ?? Number.POSITIVE_INFINITY,
  );
  return { ...recording, steps: recording.steps.slice(0, last) };
}
