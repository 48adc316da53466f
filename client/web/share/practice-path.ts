import type { Puzzle } from '../../../shared/puzzle/puzzle.ts';
import { HOME_PATH } from '../paths.ts';
import { formatPuzzleQuery } from './practice-link.ts';

export const PRACTICE_PATH = `${HOME_PATH}play`;

export function practicePath(puzzle: Puzzle): string {
  return PRACTICE_PATH + formatPuzzleQuery(puzzle);
}
