export const PROGRESS_STEPS = 10;

/** A player can be further from the goal than the start was, which is still no progress. */
export function progressOf(movesLeft: number, par: number): number {
  return Math.max(0, Math.floor(((par - movesLeft) * PROGRESS_STEPS) / par)) / PROGRESS_STEPS;
}
