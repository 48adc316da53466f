// Moves left and the best move, from wherever a player stands.
import type { Move, Position, Puzzle } from '../puzzle/puzzle.ts';
import { afterMove, legalTargets } from '../puzzle/rules.ts';
import { towerRod } from './methods.ts';
import { isExact } from './par.ts';
import { shapeDistance, shapeSteps } from './shapes.ts';
import type { Guide, Timeline } from './solver.ts';
import { firstMove } from './steps.ts';
import { builtTable } from './table/tables.ts';
import { threeRodDistance, threeRodSteps } from './three-rods.ts';
import { formulaTimeline } from './timeline.ts';

export function guideFor(puzzle: Puzzle): Guide {
  if (puzzle.target) return shapeGuide(puzzle.target);
  if (puzzle.rods === 3) return threeRodGuide(puzzle);
  return isExact(puzzle) ? tableGuide(puzzle) : towerGuide(puzzle);
}

function shapeGuide(target: Position): Guide {
  return {
    movesLeft: (position: Position): bigint => shapeDistance(position, target),
    bestMove: (position: Position): Move | undefined => firstMove(shapeSteps(position, target)),
  };
}

function threeRodGuide(puzzle: Puzzle): Guide {
  return {
    movesLeft: (position: Position): bigint => threeRodDistance(puzzle, position),
    bestMove: (position: Position): Move | undefined => firstMove(threeRodSteps(puzzle, position)),
  };
}

function tableGuide(puzzle: Puzzle): Guide {
  const { rods, disks, goal } = puzzle;
  const table = builtTable(rods, disks);
  if (!table) throw new Error(`The table for ${disks} disks on ${rods} rods is not built: await prepareSolver first.`);
  return {
    movesLeft: (position: Position): bigint => BigInt(table.distance(position, goal)),
    /** Of equally good moves, the first in order of the rod left and then the rod reached. */
    bestMove(position: Position): Move | undefined {
      const distance = table.distance(position, goal);
      for (let from = 0; from < rods; from++) {
        for (const to of legalTargets(puzzle, position, from)) {
          if (table.distance(afterMove(position, [from, to]), goal) < distance) return Object.freeze([from, to]);
        }
      }
      return undefined;
    },
  };
}

/** Beyond the tables only full towers are known: the finished one, and on four rods any other (Bousch, 2014). */
function towerGuide(puzzle: Puzzle): Guide {
  const provenWay = (start: Position): Timeline | undefined => {
    const rod = towerRod(start);
    const proven = rod === puzzle.goal || (rod !== undefined && puzzle.rods === 4);
    return proven ? formulaTimeline({ ...puzzle, start }, 'frame-stewart') : undefined;
  };
  return {
    movesLeft: (position: Position): bigint | undefined => provenWay(position)?.length,
    bestMove(position: Position): Move | undefined {
      const [first] = provenWay(position)?.moves() ?? [];
      return first;
    },
  };
}
