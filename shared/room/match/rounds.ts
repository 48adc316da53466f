// Which rounds a match has, and how large each one's puzzle is.
import { makePuzzle, type Puzzle } from '../../puzzle/puzzle.ts';
import { type Random, randomId } from '../../random.ts';
import { scramble } from '../../solver/scramble.ts';
import { readySolver } from '../../solver/solver-for.ts';
import type { RoundKind } from '../../view/match.ts';
import type { Task } from '../core/seat.ts';

const GENTLE: readonly RoundKind[] = ['tower', 'scramble', 'scramble', 'fewest'];
const MIXED: readonly RoundKind[] = ['scramble', 'four-rods', 'shape', 'fewest'];

/** The largest table that a match needs. */
export const FOUR_RODS = { rods: 4, disks: 8 } as const;

const ROUND_SECONDS = 30;
/** In moves a second, for a room that has not raced yet. */
const UNKNOWN_PACE = 0.5;
/** Head starts are even only if the slowest has this many moves to make, which sets the least for the fastest. */
const SLOWEST_MOVES = 5;
const PAR = { least: 7, mostForEvenness: 50, most: 63, mostForFewest: 15 } as const;
const SAMPLES_PER_SIZE = 12;

/** Every match ends on a sprint, which is a plain tower. */
export function chooseKinds(rounds: number, isFirstMatch: boolean, random: Random): RoundKind[] {
  const kinds = isFirstMatch ? [...GENTLE] : [];
  while (kinds.length < rounds - 1) {
    const left = [...MIXED];
    while (left.length > 0) kinds.push(...left.splice(random(left.length), 1));
  }
  return isFirstMatch && rounds === 1 ? ['tower'] : [...kinds.slice(0, rounds - 1), 'sprint'];
}

/** `paces` are those known of the racers. */
export function chooseTask(kind: RoundKind, paces: readonly number[], headStarts: boolean, random: Random): Task {
  if (kind === 'tower') return taskOf(makePuzzle({ disks: 4 }));
  const wanted = wantedPar(kind, paces, headStarts);
  const misfit = ({ par }: Task): number => Math.abs(Math.log(par / wanted));
  let best = taskOf(makePuzzle({ disks: 3 }));
  const [rods, leastDisks, mostDisks] = kind === 'four-rods' ? [4, 4, FOUR_RODS.disks] : [3, 3, 6];
  for (let disks = leastDisks; disks <= mostDisks; disks++) {
    for (let sample = 0; sample < (kind === 'sprint' ? 1 : SAMPLES_PER_SIZE); sample++) {
      const shape = kind === 'shape';
      const task = taskOf(
        kind === 'sprint' ? makePuzzle({ disks }) : scramble({ disks, rods, shape, seed: randomId(random) }),
      );
      if ((disks === leastDisks && sample === 0) || misfit(task) < misfit(best)) best = task;
    }
    // Fewer disks are easier to see and to handle, so a fair fit is enough.
    if (misfit(best) < 0.12) break;
  }
  return best;
}

function wantedPar(kind: RoundKind, paces: readonly number[], headStarts: boolean): number {
  const sorted = paces.toSorted((a, b) => a - b);
  const [slowest = UNKNOWN_PACE, middle = slowest, fastest = slowest] = [
    sorted[0],
    sorted[(sorted.length - 1) >> 1],
    sorted.at(-1),
  ];
  const clamp = (par: number, most: number): number => Math.max(PAR.least, Math.min(par, most));
  if (kind === 'fewest') return clamp(middle * ROUND_SECONDS, PAR.mostForFewest);
  if (!headStarts) return clamp(middle * ROUND_SECONDS, PAR.most);
  return clamp(
    Math.max(fastest * ROUND_SECONDS, clamp((SLOWEST_MOVES * fastest) / slowest, PAR.mostForEvenness)),
    PAR.most,
  );
}

function taskOf(puzzle: Puzzle): Task {
  return { puzzle, par: Number(readySolver(puzzle).par) };
}
