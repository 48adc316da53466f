// What a run that has been played is worth.

import { makePuzzle, type Puzzle } from '../../puzzle/puzzle.ts';
import { towerRod } from '../../solver/methods.ts';
import { isExact, towerPar } from '../../solver/par.ts';
import type { Solver } from '../../solver/solver.ts';
import { solverFor } from '../../solver/solver-for.ts';
import { type Finding, finding } from '../findings.ts';
import { type CheckResult, resultOf, Unreadable } from '../result.ts';
import { explainFault } from './explain.ts';
import { type Played, positionAfter } from './play.ts';
import { placeOf } from './rod-names.ts';
import type { Trial } from './trial.ts';

export interface Judgement {
  readonly result: CheckResult;
  /** With the goal that the run reached, or came nearest to. */
  readonly puzzle: Puzzle;
}

/** `statedGoal` is the name of the rod that a heading gives. It binds no one, but missing it is worth a word. */
export async function judge(
  trial: Trial,
  goal: number | undefined,
  statedGoal: string | undefined,
): Promise<Judgement> {
  const { names, rods, rule, start, steps, played } = trial;
  const { position, fault, length } = played;
  const disks = start.length;
  const home = towerRod(start);
  const nameOf = (rod: number): string => names[rod] ?? '';
  if (goal !== undefined && goal === home) {
    throw new Unreadable(finding('start-is-goal', { rod: nameOf(goal) }), { needs: 'start' });
  }
  const goals = goal === undefined ? names.slice(0, rods).flatMap((_, rod) => (rod === home ? [] : [rod])) : [goal];
  const puzzleTo = (rod: number | undefined): Puzzle => makePuzzle({ disks, rods, rule, start, goal: rod });
  const known = { disks, moves: steps.to.length, rodNames: names.slice(0, rods), position };
  const lineOf = (move: number): number => steps.line[move - 1] ?? 0;

  const endedOn = towerRod(position) ?? null;
  const detoured = (move: number | null): Finding[] =>
    move === null ? [] : [finding('detour', { move, line: lineOf(move) })];

  if (fault) {
    const firstIllegal = length + 1;
    // On more rods, the hint is not worth the wait for a table.
    const { puzzle = puzzleTo(goals.at(-1)), firstDetour = null } =
      rods === 3 ? await aimOf(played, goals.map(puzzleTo)) : {};
    const line = lineOf(firstIllegal);
    const findings = [
      finding('illegal-move', { move: firstIllegal, line }),
      explainFault(fault, trial),
      ...detoured(firstDetour),
    ];
    return { result: resultOf('illegal', { ...known, firstIllegal, firstDetour, findings, line }), puzzle };
  }

  if (endedOn !== null && goals.includes(endedOn)) {
    const puzzle = puzzleTo(endedOn);
    const journey = { disks, from: home === undefined ? null : nameOf(home), to: nameOf(endedOn), moves: length };
    const isAstray = goal === undefined && ![-1, endedOn].includes(placeOf(statedGoal, names));
    const asides = [
      ...(home ? [finding('other-start', { rod: nameOf(home) })] : []),
      ...(isAstray ? [finding('other-goal', { rod: statedGoal ?? '' })] : []),
    ];
    const solved = (findings: Finding[], more: Partial<CheckResult>): Judgement => ({
      result: resultOf('solved', { ...known, endedOn, findings: [...findings, ...asides], ...more }),
      puzzle,
    });
    const par = await parOf(puzzle);
    if (par === undefined) return solved([finding('solved', { ...journey, worth: 'unknown' })], {});
    const spare = length - Number(par);
    const isProven = isExact(puzzle) || rods === 4;
    const worth = isProven ? 'optimal' : 'best-known';
    if (spare <= 0) return solved([finding('solved', { ...journey, worth })], { spareMoves: 0 });
    const firstDetour = isExact(puzzle) ? findDetour(played, await solverFor(puzzle)) : null;
    const longer = finding('solved-with-spare', { ...journey, spare, par: Number(par), isProven });
    const line = firstDetour && lineOf(firstDetour);
    return solved([longer, ...detoured(firstDetour)], { spareMoves: spare, firstDetour, line });
  }

  // Of goals that are equally near, the last rod is the likeliest.
  let [puzzle, left]: [Puzzle, bigint | undefined] = [puzzleTo(goals.at(-1)), undefined];
  for (const rod of isExact(puzzle) ? goals : []) {
    const distance = (await solverFor(puzzleTo(rod))).movesLeft(position);
    if (distance !== undefined && distance <= (left ?? distance)) [puzzle, left] = [puzzleTo(rod), distance];
  }
  const firstDetour = isExact(puzzle) ? findDetour(played, await solverFor(puzzle)) : null;
  const movesLeft = left?.toString() ?? null;
  const [progress, target] = [{ moves: length, left: movesLeft }, nameOf(puzzle.goal)];
  const smaller = smallerTower(trial);
  const summary =
    endedOn !== null && endedOn !== home
      ? finding('wrong-end', { ...progress, rod: nameOf(endedOn), goal: target })
      : smaller === undefined
        ? finding('stopped-early', { ...progress, goal: left === undefined && goal === undefined ? null : target })
        : finding('smaller-tower', { ...progress, moved: played.largest, disks, rod: nameOf(smaller) });
  const back = endedOn === home ? [finding('back-on-start', { rod: nameOf(home) })] : [];
  const findings = [summary, ...back, ...detoured(firstDetour)];
  return {
    result: resultOf('incomplete', { ...known, endedOn, movesLeft, firstDetour, findings, line: lineOf(length) }),
    puzzle,
  };
}

/** The rod of the tower that a recursion leaves behind if it is one level short. */
function smallerTower({ start, played: { position, largest } }: Trial): number | undefined {
  const rod = towerRod(position.slice(0, largest));
  return largest < 2 || rod === start[0] || towerRod(start) === undefined ? undefined : rod;
}

/** A tower under the classic rule needs no table. */
async function parOf(puzzle: Puzzle): Promise<bigint | undefined> {
  if (puzzle.rule === 'classic' && towerRod(puzzle.start) !== undefined) return towerPar(puzzle);
  return isExact(puzzle) ? (await solverFor(puzzle)).par : undefined;
}

/** A bug shows where the moves leave the shortest way, often before one is illegal. Their goal is the one kept to longest. */
async function aimOf(
  played: Played,
  puzzles: readonly Puzzle[],
): Promise<{ puzzle?: Puzzle; firstDetour?: number | null }> {
  let aim: { puzzle?: Puzzle; firstDetour: number | null } = { firstDetour: 0 };
  for (const puzzle of puzzles) {
    const firstDetour = findDetour(played, await solverFor(puzzle));
    if (firstDetour === null || firstDetour >= (aim.firstDetour ?? Number.POSITIVE_INFINITY))
      aim = { puzzle, firstDetour };
  }
  return aim;
}

/** Waste is never made up, so the first move that shows any can be found by halving. */
function findDetour(played: Played, solver: Solver): number | null {
  let [clean, wasteful] = [0, played.length + 1];
  while (wasteful - clean > 1) {
    const middle = Math.floor((clean + wasteful) / 2);
    if (solver.movesLeft(positionAfter(played, middle)) === solver.par - BigInt(middle)) clean = middle;
    else wasteful = middle;
  }
  return wasteful > played.length ? null : wasteful;
}
