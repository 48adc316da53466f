// Every timeline that needs no table. Browsers load this, so it must never import one.
import type { Puzzle } from '../puzzle/puzzle.ts';
import { frameStewartStep } from './frame-stewart.ts';
import { iterativeTimeline } from './iterative.ts';
import { resolveMethod, towerRod } from './methods.ts';
import { shapeSteps } from './shapes.ts';
import type { Method, Timeline } from './solver.ts';
import { stepsTimeline } from './steps.ts';
import { threeRodSteps } from './three-rods.ts';

export { methodsFor } from './methods.ts';
export { scriptedTimeline } from './scripted.ts';

/**
 * The solver's own moves, or undefined where they come from a table.
 * Throws a RangeError where the method cannot solve the puzzle.
 */
export function formulaTimeline(puzzle: Puzzle, method: Method): Timeline | undefined {
  const { rods, disks, start, goal, target } = puzzle;
  const used = resolveMethod(puzzle, method);
  if (target) return stepsTimeline(start, shapeSteps(start, target));
  const from = towerRod(start);
  if (from === goal) return stepsTimeline(start, []);
  if (rods === 3 && used !== 'iterative') return stepsTimeline(start, threeRodSteps(puzzle, start));
  if (used === 'shortest' || from === undefined) return undefined;
  const spares = Array.from({ length: rods }, (_, rod) => rod).filter((rod) => rod !== from && rod !== goal);
  if (used === 'frame-stewart') return stepsTimeline(start, [frameStewartStep(0, disks, from, goal, spares)]);
  // The textbook methods use one spare rod however many there are. With one, their moves are the same.
  return iterativeTimeline(disks, from, goal, Math.min(...spares));
}
