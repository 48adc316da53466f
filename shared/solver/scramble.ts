// Links and stored rounds rely on a seed giving the same puzzle for good: nothing here may change what it draws.
import { makePuzzle, type Position, type Puzzle, type Rule } from '../puzzle/puzzle.ts';
import { seededRandom } from '../random.ts';
import { towerRod } from './methods.ts';
import { isExact, maxExactDisks, towerPar } from './par.ts';
import { shapeDistance } from './shapes.ts';
import { threeRodDistance } from './three-rods.ts';

export interface ScrambleOptions {
  readonly disks: number;
  readonly rods?: number;
  readonly rule?: Rule;
  readonly seed: string;
  /** Deals a target too, which is no plain tower either. */
  readonly shape?: boolean;
}

/**
 * A random start that takes from half as many moves as the tower to just as many, with the last rod
 * as the goal. It is never a plain tower, unless there is only one disk.
 */
export function scramble({ disks, rods, rule, seed, shape }: ScrambleOptions): Puzzle {
  const tower = makePuzzle({ disks, rods, rule });
  if (!isExact(tower)) {
    throw new RangeError(`A scramble on ${tower.rods} rods can have at most ${maxExactDisks(tower.rods)} disks.`);
  }
  if (typeof seed !== 'string') throw new RangeError('The seed must be a string.');
  const random = seededRandom(seed);
  const scattered = (): Position => {
    const position = Array.from({ length: disks }, () => random(tower.rods));
    return disks === 1 || towerRod(position) === undefined ? position : scattered();
  };
  while (true) {
    const puzzle = makePuzzle({ ...tower, start: scattered(), target: shape ? scattered() : undefined });
    if (isInBand(tower, puzzle)) return puzzle;
  }
}

function isInBand(tower: Puzzle, { start, target }: Puzzle): boolean {
  if (target) return 2n * shapeDistance(start, target) >= towerPar(tower);
  // No table is needed for the classic rule. After the largest disk's last move, m more moves end the puzzle; played
  // backwards and then forwards they shift a whole tower in 2m + 1, so m + 1 is more than half of the tower's par.
  // And at every exact size, no position is further from the goal than a tower is.
  if (tower.rule === 'classic') return start.at(-1) !== tower.goal;
  const [distance, par] = [threeRodDistance(tower, start), towerPar(tower)];
  return 2n * distance >= par && distance <= par;
}
