// An assignment as clients see it: a list of tasks, each on its player's own clock.

import type { Rule } from '../puzzle/puzzle.ts';
import type { LessonLanguage } from '../solver/trace.ts';
import type { Answer } from '../textbook/blanks.ts';
import type { Split } from './split.ts';

export interface AssignmentState {
  readonly tasks: readonly TaskState[];
  /** No later move counts. */
  readonly closesAt?: number;
  readonly pattern?: PatternState;
}

/** It gives nothing of the puzzle away. */
export interface TaskState {
  readonly kind: 'tower' | 'scramble' | 'shape' | 'blanks';
  /** Of the blanks' code. */
  readonly language?: LessonLanguage;
  readonly disks: number;
  readonly rods: number;
  readonly rule: Rule;
  readonly winBy: 'time' | 'moves';
  /** Pupils' own devices are not told. */
  readonly tally?: TaskTally;
  /** Among friends: the best runs, best first. */
  readonly table?: readonly TableRow[];
}

export interface TaskTally {
  readonly begun: number;
  readonly solved: number;
  /** Of any solve so far, and how many have matched it. */
  readonly fewest?: number;
  readonly withFewest: number;
}

export interface Solve {
  readonly moves: number;
  readonly timeMs: number;
}

export interface TableRow extends Solve {
  readonly playerId: string;
  readonly name: string;
  readonly rank: number;
  /** For the best few, where the fastest wins: when the run first reached each tenth of the way. */
  readonly marks?: readonly number[];
}

/** One player's part. */
export interface Work {
  /** By task. Null until it is begun. */
  readonly tasks: readonly (TaskWork | null)[];
  /** The task of their seat. */
  readonly current?: number;
  readonly answers?: PatternAnswers;
  /** In Find the pattern, for its pupil alone: their best solve of their tallest tower (`AC AB CB`). */
  readonly route?: { readonly task: number; readonly moves: string };
}

export interface TaskWork {
  readonly tries: number;
  /** A try is under way. */
  readonly open?: true;
  readonly solved?: true;
  readonly best?: Solve;
  /** In the blanks, for their pupil alone: the latest answer, or the first right one. */
  readonly answer?: Answer;
  /** The best had no wasted move. */
  readonly perfect?: true;
  /** Among friends, once their try has ended: the id of the task's replay. */
  readonly replayId?: string;
}

/** What the projector shows, in order. */
export const PATTERN_STAGES = ['table', 'predictions', 'guessing', 'guesses', 'rule', 'monks'] as const;
export type PatternStage = (typeof PATTERN_STAGES)[number];

/** The towers have 1 to this many disks. The last is predicted first. */
export const PATTERN_DISKS = 5;

/** How long 64 disks might take. */
export const GUESSES = ['hour', 'day', 'year', 'lifetime', 'millennium', 'million-years', 'longer'] as const;
export type Guess = (typeof GUESSES)[number];

export interface PatternAnswers {
  /** The number of the move at which the largest disk went to its goal, once they have found it. */
  readonly marked?: number;
  readonly prediction?: number;
  readonly guess?: Guess;
}

export interface PatternState {
  readonly stage: PatternStage;
  /** How many have given each answer. Pupils' own devices are not told. */
  readonly answered?: Readonly<Record<keyof PatternAnswers, number>>;
  /** From their stages on: the commonest predictions, and every guess. */
  readonly predictions?: readonly Split<number>[];
  readonly guesses?: readonly Split<Guess>[];
}

export function hasReached({ stage }: { readonly stage: PatternStage }, other: PatternStage): boolean {
  return PATTERN_STAGES.indexOf(stage) >= PATTERN_STAGES.indexOf(other);
}
