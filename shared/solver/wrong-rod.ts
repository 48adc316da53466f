import type { Move, Position, Puzzle } from '../puzzle/puzzle.ts';
import { afterMove } from '../puzzle/rules.ts';

export interface WrongRod {
  /** The foot of the misplaced tower. */
  readonly disk: number;
  readonly rod: number;
  readonly belongsOn: number;
}

/**
 * The tower that these moves are building where it is of no use, if they are. It looks like progress and is none, which
 * is what baffles a beginner. Only the classic puzzle on three rods has exactly one right rod for every tower.
 */
export function wrongRod({ rods, rule, start, goal, target }: Puzzle, moves: Iterable<Move>): WrongRod | undefined {
  if (rods !== 3 || rule !== 'classic' || target) return undefined;
  let position = start;
  /** Largest first. A disk's move settles the fate of all smaller ones anew. */
  const astray: WrongRod[] = [];
  for (const move of moves) {
    const disk = position.indexOf(move[0]) + 1;
    position = afterMove(position, move);
    while ((astray.at(-1)?.disk ?? Number.POSITIVE_INFINITY) <= disk) astray.pop();
    const belongsOn = rodFor(disk, position, goal);
    if (move[1] !== belongsOn) astray.push({ disk, rod: move[1], belongsOn });
  }
  const [largest] = astray;
  // A small disk alone is only a slip.
  return largest && (largest.disk > 2 || (largest.disk === 2 && position[0] === largest.rod)) ? largest : undefined;
}

/** Where a disk must go next, given where the larger ones stand. */
function rodFor(disk: number, position: Position, goal: number): number {
  return position.slice(disk).reduceRight((target, rod) => (rod === target ? target : 3 - rod - target), goal);
}
