// The same tower on more rods, on the first solver's clock, and the guesses at how few moves that takes.
import { z } from 'zod';
import { LIMITS, RUN_SPEEDS, TIMING } from '../../../limits.ts';
import { isSolved, type Puzzle } from '../../../puzzle/puzzle.ts';
import { bestSplit } from '../../../solver/frame-stewart.ts';
import { towerRod } from '../../../solver/methods.ts';
import type { GuessCount } from '../../../view/guesses.ts';
import type { RunState } from '../../../view/state.ts';
import { count, decimal } from '../../core/stored-values.ts';

export const storedSolverRace = z.object({
  against: z.array(z.object({ rods: count, length: decimal })),
  guesses: z.array(z.tuple([decimal, count])),
  /** Oldest first. They are kept only so that a guess sent twice counts once. */
  guessers: z.array(z.string()),
});

type StoredSolverRace = z.infer<typeof storedSolverRace>;

/** The part of a run's clock that the rise reads. */
interface Pace {
  readonly speed: number;
  readonly anchorMove: string;
  readonly anchorAt: number;
  readonly speedBeforeRise?: number;
}

/** Throws a RangeError unless the puzzle can be raced on those numbers of rods. */
export function newSolverRace(puzzle: Puzzle, against: readonly number[]): StoredSolverRace {
  if (
    puzzle.rule !== 'classic' ||
    puzzle.target ||
    towerRod(puzzle.start) === undefined ||
    isSolved(puzzle, puzzle.start)
  )
    throw new RangeError('Solvers race to move a full tower to another rod, under the classic rule.');
  if (against.some((rods) => rods <= puzzle.rods || rods > LIMITS.maxRods))
    throw new RangeError(`Each rival needs more rods than the puzzle's ${puzzle.rods}, and at most ${LIMITS.maxRods}.`);
  if (new Set(against).size < against.length) throw new RangeError('No two rivals may have the same number of rods.');
  const rivals = against.map((rods) => ({ rods, length: String(bestSplit(puzzle.disks, rods).length) }));
  return { against: rivals, guesses: [], guessers: [] };
}

export class SolverRace {
  readonly #against: StoredSolverRace['against'];
  /** How many guessed each step. */
  readonly #guesses: Map<string, number>;
  readonly #guessers: Set<string>;
  /** The move at which the last rival finishes. */
  readonly #aloneFrom: bigint;

  constructor({ against, guesses, guessers }: StoredSolverRace) {
    this.#against = against;
    this.#guesses = new Map(guesses);
    this.#guessers = new Set(guessers);
    this.#aloneFrom = BigInt(Math.max(...against.map(({ length }) => Number(length))));
  }

  save(): StoredSolverRace {
    return { against: this.#against, guesses: [...this.#guesses], guessers: [...this.#guessers] };
  }

  hasGuessed(guesser: string): boolean {
    return this.#guessers.has(guesser);
  }

  countGuess(guesser: string, moves: string): void {
    this.#guesses.set(moves, (this.#guesses.get(moves) ?? 0) + 1);
    this.#guessers.add(guesser);
    const [oldest] = this.#guessers;
    if (oldest !== undefined && this.#guessers.size > LIMITS.viewersPerRoom + LIMITS.playersPerRoom)
      this.#guessers.delete(oldest);
  }

  view(): Pick<RunState, 'against' | 'guesses'> {
    const guesses = Array.from(this.#guesses, ([moves, count]): GuessCount => ({ moves, count }));
    return { against: this.#against, guesses: guesses.sort((a, b) => Number(a.moves) - Number(b.moves)) };
  }

  /** When a playing run will speed up, and to what. It is one step, since released clients know only a steady clock. */
  nextRise(pace: Pace, length: bigint): { readonly at: number; readonly speed: number } | undefined {
    const { speed, anchorAt, speedBeforeRise } = pace;
    const anchor = BigInt(pace.anchorMove);
    const from = anchor > this.#aloneFrom ? anchor : this.#aloneFrom;
    const needed = (Number(length - from) * 1000) / TIMING.solverRace.alone;
    if (speedBeforeRise !== undefined || speed >= Math.min(needed, LIMITS.maxRunSpeed)) return undefined;
    return {
      at: anchorAt + Math.ceil((Number(from - anchor) * 1000) / speed) + TIMING.solverRace.beforeRise,
      speed: RUN_SPEEDS.find((step) => step >= needed) ?? LIMITS.maxRunSpeed,
    };
  }

  /** Any speed chosen once the first solver is alone stands for the rise. Going back to the race undoes it. */
  speedAt(move: bigint, before: Pace, chosen: number | undefined): Pick<Pace, 'speed' | 'speedBeforeRise'> {
    const racing = before.speedBeforeRise ?? before.speed;
    if (move < this.#aloneFrom) return { speed: chosen ?? racing };
    return { speed: chosen ?? before.speed, speedBeforeRise: chosen === undefined ? before.speedBeforeRise : racing };
  }
}
