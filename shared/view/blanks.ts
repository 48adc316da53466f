// The blanks in a class, as clients see them.
import type { LessonLanguage } from '../solver/trace.ts';
import { type Answer, type AnswerMistake, answerKey } from '../textbook/blanks.ts';
import { splitOf } from './split.ts';

/** A pupil gets only the language. The rest is for the desk and the projector. */
export interface BlanksState {
  readonly language: LessonLanguage;
  /** For the projector, while it shows nothing else: how many have run an answer, and how many a right one. */
  readonly counts?: { readonly answered: number; readonly solved: number };
  /** Run everyone's: the class's answers as they stood at the instant `at`, and how many more different ones there were. */
  readonly wall?: { readonly at: number; readonly answers: readonly SharedAnswer[]; readonly more: number };
  readonly opened?: OpenedAnswer;
}

export interface SharedAnswer {
  readonly answer: Answer;
  /** How many wrote it. */
  readonly count: number;
}

/** One answer, stepped through. It stood at `step` at the instant `at`. With no step, it stands where it goes wrong. */
export interface OpenedAnswer {
  readonly answer: Answer;
  readonly step?: number;
  readonly playing: boolean;
  readonly at: number;
}

/** A pupil's latest answer, or their first right one. Nothing counts after that. */
export interface Written {
  readonly answer: Answer;
  /** Null if it is right. */
  readonly mistake: AnswerMistake | null;
  readonly tries: number;
  readonly hints: number;
}

/** The commonest first. */
export function differentAnswers(written: readonly Written[]): SharedAnswer[] {
  const answers = written.map(({ answer }) => answer);
  return splitOf(answers, answerKey).map(({ value, count }) => ({ answer: value, count }));
}
