import { moveBetween } from '../../../shared/puzzle/rules.ts';
import type { Solver } from '../../../shared/solver/solver.ts';
import { wholeNumber } from '../input.ts';
import { print } from '../output.ts';
import { type Format, jsonFormat, textFormat } from './formats.ts';
import { type PuzzleFlags, requestedSolver } from './request.ts';

export interface SolveFlags extends PuzzleFlags {
  readonly at?: string;
  readonly count?: boolean;
  readonly boards?: boolean;
  readonly json?: boolean;
}

/** About what a pipe holds. */
const CHUNK_LENGTH = 65_536;

export async function solve({ at, count, boards = false, json, ...puzzleFlags }: SolveFlags): Promise<void> {
  const solver = await requestedSolver(puzzleFlags);
  const number = at === undefined ? undefined : wholeNumber(at, 'The move number', 0, solver.par);
  const format = (json ? jsonFormat : textFormat)(solver, boards);
  if (!solver.optimal) console.error('This is the best known solution. It is not proven to be the shortest.');
  if (count) await print(format.count());
  else if (number === undefined) await stream(solver, format);
  else await print(moment(solver, number, format));
}

async function stream(solver: Solver, format: Format): Promise<void> {
  const position = [...solver.puzzle.start];
  let chunk = format.opening();
  let number = 0n;
  for (const move of solver.moves()) {
    const index = position.indexOf(move[0]);
    position[index] = move[1];
    chunk += format.step({ number: ++number, disk: index + 1, move }, position);
    if (chunk.length < CHUNK_LENGTH) continue;
    await print(chunk);
    chunk = '';
  }
  await print(chunk);
}

function moment(solver: Solver, number: bigint, format: Format): string {
  const after = solver.positionAt(number);
  if (number === 0n) return format.moment(undefined, after);
  return format.moment({ number, ...moveBetween(solver.positionAt(number - 1n), after) }, after);
}
