// What a run that has been played is worth.
import { count, formatNumber } from '../../format.ts';
import { makePuzzle, type Puzzle } from '../../puzzle/puzzle.ts';
import { towerRod } from '../../solver/methods.ts';
import { isExact, towerPar } from '../../solver/par.ts';
import type { Solver } from '../../solver/solver.ts';
import { solverFor } from '../../solver/solver-for.ts';
import { type CheckResult, resultOf, Unreadable } from '../result.ts';
import { explainFault } from './explain.ts';
import { type Played, positionAfter } from './play.ts';
import type { Trial } from './trial.ts';

export interface Judgement {
  readonly result: CheckResult;
  /** With the goal that the run reached, or came nearest to. */
  readonly puzzle: Puzzle;
}

export async function judge(trial: Trial, goal: number | undefined): Promise<Judgement> {
  const { names, rods, rule, start, steps, played } = trial;
  const { position, fault, length } = played;
  const disks = start.length;
  const home = towerRod(start);
  if (goal !== undefined && goal === home) {
    throw new Unreadable(`The tower starts on ${names[goal]}, which is also the goal.`, { needs: 'start' });
  }
  const goals = goal === undefined ? names.slice(0, rods).flatMap((_, rod) => (rod === home ? [] : [rod])) : [goal];
  const puzzleTo = (rod: number | undefined): Puzzle => makePuzzle({ disks, rods, rule, start, goal: rod });
  const known = { disks, moves: steps.to.length, rodNames: names.slice(0, rods), position };
  const lineOf = (move: number): number => steps.line[move - 1] ?? 0;
  const where = (move: number): string => `${formatNumber(move)} (line ${formatNumber(lineOf(move))})`;

  if (fault) {
    const firstIllegal = length + 1;
    const message = `Move ${where(firstIllegal)} is illegal. ${explainFault(fault, trial)}`;
    const result = resultOf('illegal', { ...known, firstIllegal, message, line: lineOf(firstIllegal) });
    return { result, puzzle: puzzleTo(goals.at(-1)) };
  }

  const endedOn = towerRod(position) ?? null;
  const made = count(length, 'move');
  if (endedOn !== null && goals.includes(endedOn)) {
    const puzzle = puzzleTo(endedOn);
    const journey = `${count(disks, 'disk')} ${home === undefined ? '' : `from ${names[home]} `}to ${names[endedOn]} in ${made}`;
    const solved = (message: string, more: Partial<CheckResult>): Judgement => ({
      result: resultOf('solved', { ...known, endedOn, message, ...more }),
      puzzle,
    });
    const par = await parOf(puzzle);
    if (par === undefined) return solved(`Solved: ${journey}.`, {});
    const spareMoves = length - Number(par);
    const isProven = isExact(puzzle) || rods === 4;
    if (spareMoves <= 0) {
      const worth = isProven ? 'optimally' : 'in the fewest moves known';
      return solved(`Solved ${worth}: ${journey}.`, { spareMoves: 0 });
    }
    const firstDetour = isExact(puzzle) ? findDetour(played, await solverFor(puzzle)) : null;
    const detour = firstDetour === null ? '' : ` The first detour is move ${where(firstDetour)}.`;
    const best = `${formatNumber(par)} ${isProven ? 'would do' : 'is the best known'}`;
    return solved(`Solved with ${count(spareMoves, 'move')} to spare: ${journey}, where ${best}.${detour}`, {
      spareMoves,
      firstDetour,
      line: firstDetour && lineOf(firstDetour),
    });
  }

  // Of goals that are equally near, the last rod is the likeliest.
  let [puzzle, left]: [Puzzle, bigint | undefined] = [puzzleTo(goals.at(-1)), undefined];
  for (const rod of isExact(puzzle) ? goals : []) {
    const distance = (await solverFor(puzzleTo(rod))).movesLeft(position);
    if (distance !== undefined && distance <= (left ?? distance)) [puzzle, left] = [puzzleTo(rod), distance];
  }
  const target = names[puzzle.goal];
  const rest =
    left === undefined ? 'the tower unfinished' : `${count(left, 'move')} left to bring the tower to ${target}`;
  const stands = endedOn === null ? '' : ` It ${endedOn === home ? 'is back' : 'ended'} on ${names[endedOn]}.`;
  const message = `Stopped early, after ${count(length, 'legal move')}, with ${rest}.${stands}`;
  const movesLeft = left?.toString() ?? null;
  return { result: resultOf('incomplete', { ...known, endedOn, movesLeft, message, line: lineOf(length) }), puzzle };
}

/** A tower under the classic rule needs no table. */
async function parOf(puzzle: Puzzle): Promise<bigint | undefined> {
  if (puzzle.rule === 'classic' && towerRod(puzzle.start) !== undefined) return towerPar(puzzle);
  return isExact(puzzle) ? (await solverFor(puzzle)).par : undefined;
}

/** Waste is never made up, so the first move that shows any can be found by halving. */
function findDetour(played: Played, solver: Solver): number {
  let [clean, wasteful] = [0, played.length];
  while (wasteful - clean > 1) {
    const middle = Math.floor((clean + wasteful) / 2);
    if (solver.movesLeft(positionAfter(played, middle)) === solver.par - BigInt(middle)) clean = middle;
    else wasteful = middle;
  }
  return wasteful;
}
