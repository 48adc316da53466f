// A student's function as they wrote it, and its calls as they would write them.
import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { LessonLanguage } from '../../../shared/solver/trace.ts';
import type { Line } from './program.ts';

export interface Program {
  readonly language: LessonLanguage;
  /** The last is the outer call. */
  readonly lines: readonly Line[];
  readonly name: string;
  /** The number of disks, and the three rods. */
  readonly parameters: readonly string[];
  /** Where the number is among them. */
  readonly numberAt: number;
}

export function rodNames({ parameters, numberAt }: Program): string[] {
  return parameters.toSpliced(numberAt, 1);
}

export function argumentTexts(
  { numberAt }: Pick<Program, 'numberAt'>,
  disks: number,
  rods: readonly number[],
): string[] {
  return rods.map(formatRod).toSpliced(numberAt, 0, Number.isNaN(disks) ? '?' : String(disks));
}

/** `hanoi(2, A, C, B)`, kept on one line. */
export function callText(program: Program, disks: number, rods: readonly number[]): string {
  return `${program.name}(${argumentTexts(program, disks, rods).join(',\u00a0')})`;
}
