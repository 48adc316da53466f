// Guesses at a number of moves, counted in steps that are even on a logarithmic line.

/** How many guessed about this many moves, which is in decimal. */
export interface GuessCount {
  readonly moves: string;
  readonly count: number;
}

/** In tenths. Each is about a quarter more than the last. */
const ROUND_NUMBERS = [10n, 12n, 15n, 20n, 25n, 30n, 40n, 50n, 60n, 80n];

/** 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25… and lastly `most`. */
export function guessSteps(most: bigint): bigint[] {
  const steps = new Set<bigint>();
  for (let power = 1n; power < most; power *= 10n) {
    for (const tenths of ROUND_NUMBERS) steps.add((power * tenths) / 10n);
  }
  return [...steps].filter((step) => step < most).concat(most);
}

/** The step that a guess counts towards: the nearest by ratio. */
export function nearestStep(guess: bigint, most: bigint): bigint {
  const steps = guessSteps(most);
  return steps.find((step, index) => guess * guess <= step * (steps[index + 1] ?? step)) ?? most;
}
