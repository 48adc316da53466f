// Puzzles and settings as a host sends them. The schemas check shapes, and the functions say what is wrong in better words.
import { z } from 'zod';
import { LIMITS } from '../../limits.ts';
import { canBeShape, makePuzzle, type Puzzle, type PuzzleOptions, RULES } from '../../puzzle/puzzle.ts';
import { type Random, randomId } from '../../random.ts';
import { RefusalError } from '../../refusals.ts';
import { maxRaceDisks } from '../../solver/par.ts';
import { scramble } from '../../solver/scramble.ts';
import type { Settings } from '../../view/state.ts';

const size = { disks: z.number(), rods: z.number().optional(), rule: z.enum(RULES).optional() };
export const sentPuzzle: z.ZodType<PuzzleOptions, PuzzleOptions> = z.object({
  ...size,
  start: z.array(z.number()).optional(),
  goal: z.number().optional(),
  target: z.array(z.number()).optional(),
});
export const sentSettings = z
  .strictObject({
    ...size,
    scramble: z.boolean(),
    shape: z.boolean(),
    winBy: z.enum(['time', 'moves']),
    timeLimitMs: z.int().nullable(),
  })
  .partial();

/** The library answers an impossible puzzle with a RangeError; a room answers with a refusal in the same words. */
export function orInvalidPuzzle<Value>(make: () => Value): Value {
  try {
    return make();
  } catch (error) {
    throw error instanceof RangeError ? new RefusalError('invalid-puzzle', error.message) : error;
  }
}

export function checkedPuzzle(options: PuzzleOptions): Puzzle {
  return orInvalidPuzzle(() => makePuzzle(options));
}

export function changedSettings(current: Settings, changes: Partial<Settings>): Settings {
  const { puzzle, shape: _shape, ...plain } = { ...current, ...changes };
  // A program that knows no shapes gets the start, rods and rule that it asks for.
  const isShape = changes.shape ?? (current.shape && changes.scramble === undefined && canBeShape(plain));
  const settings: Settings = isShape ? { ...plain, scramble: true, shape: true } : plain;
  checkSettings(settings);
  const keepsPuzzle = (['disks', 'rods', 'rule', 'scramble', 'shape'] as const).every(
    (key) => settings[key] === current[key],
  );
  return keepsPuzzle && puzzle ? { ...settings, puzzle } : settings;
}

function checkSettings(settings: Settings): void {
  const most = maxRaceDisks(checkedPuzzle(settings));
  if (settings.shape && !canBeShape(settings)) {
    throw new RefusalError('invalid-puzzle', 'A shape needs 3 rods and the classic rule.');
  }
  if (settings.disks > most) {
    throw new RefusalError(
      'invalid-puzzle',
      `A race on ${settings.rods} rods under the ${settings.rule} rule can have at most ${most} disks.`,
      { cause: 'disks', most },
    );
  }
  checkTimeLimit(settings.timeLimitMs);
}

export function checkTimeLimit(limitMs: number | null): void {
  if (limitMs !== null && (limitMs < LIMITS.minTimeLimitMs || limitMs > LIMITS.maxTimeLimitMs)) {
    throw new RefusalError('invalid-time-limit', 'A time limit must be between one second and one day.');
  }
}

export function puzzleFor({ disks, rods, rule, scramble: scrambled, shape, puzzle }: Settings, random: Random): Puzzle {
  if (puzzle) return puzzle;
  return scrambled ? scramble({ disks, rods, rule, shape, seed: randomId(random) }) : makePuzzle({ disks, rods, rule });
}
