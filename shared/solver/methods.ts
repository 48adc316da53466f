// Which method can solve which puzzle.
import { isTowerOn, type Position, type Puzzle } from '../puzzle/puzzle.ts';
import { isExact, maxExactDisks } from './par.ts';
import { METHODS, type Method } from './solver.ts';

/** The rod on which every disk stands, if there is one. */
export function towerRod(position: Position): number | undefined {
  const [rod] = position;
  return rod !== undefined && isTowerOn(rod, position) ? rod : undefined;
}

/** Empty for a scattered start with too many disks for an exact answer. */
export function methodsFor(puzzle: Puzzle): Method[] {
  return METHODS.filter((method) => objection(puzzle, method) === undefined);
}

/** The method that will really be used. Throws a RangeError where the one asked for cannot solve the puzzle. */
export function resolveMethod(puzzle: Puzzle, method: Method = 'shortest'): Method {
  const reason = objection(puzzle, method);
  if (reason) throw new RangeError(reason);
  return method === 'shortest' && !isExact(puzzle) ? 'frame-stewart' : method;
}

function objection(puzzle: Puzzle, method: Method): string | undefined {
  if (!METHODS.includes(method)) return 'The method must be shortest, recursive, iterative or frame-stewart.';
  if (puzzle.target && method !== 'shortest') return 'For a shape the method must be shortest.';
  if (towerRod(puzzle.start) === undefined) {
    if (!isExact(puzzle)) {
      const size = `${maxExactDisks(puzzle.rods)} disks on ${puzzle.rods} rods`;
      return `With more than ${size}, the start must be a full tower on one rod.`;
    }
    if (method !== 'shortest') return 'From a start that is not a full tower the method must be shortest.';
  }
  if (puzzle.rule !== 'classic' && method !== 'shortest' && method !== 'recursive') {
    return `Under the ${puzzle.rule} rule the method must be shortest or recursive.`;
  }
  return undefined;
}
