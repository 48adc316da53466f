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
  if (goal !== undefined && goal === home) {
    throw new Unreadable(`The tower starts on ${names[goal]}, which is also the goal.`, { needs: 'start' });
  }
  const goals = goal === undefined ? names.slice(0, rods).flatMap((_, rod) => (rod === home ? [] : [rod])) : [goal];
  const puzzleTo = (rod: number | undefined): Puzzle => makePuzzle({ disks, rods, rule, start, goal: rod });
  const known = { disks, moves: steps.to.length, rodNames: names.slice(0, rods), position };
  const lineOf = (move: number): number => steps.line[move - 1] ?? 0;
  const where = (move: number): string => `${formatNumber(move)} (line ${formatNumber(lineOf(move))})`;

  const endedOn = towerRod(position) ?? null;
  const detoured = (move: number | null): string => (move === null ? '' : ` The first detour is move ${where(move)}.`);

  if (fault) {
    const firstIllegal = length + 1;
    // On more rods, the hint is not worth the wait for a table.
    const { puzzle = puzzleTo(goals.at(-1)), firstDetour = null } =
      rods === 3 ? await aimOf(played, goals.map(puzzleTo)) : {};
    const message = `Move ${where(firstIllegal)} is illegal. ${explainFault(fault, trial)}${detoured(firstDetour)}`;
    const line = lineOf(firstIllegal);
    return { result: resultOf('illegal', { ...known, firstIllegal, firstDetour, message, line }), puzzle };
  }

  const made = count(length, 'move');
  if (endedOn !== null && goals.includes(endedOn)) {
    const puzzle = puzzleTo(endedOn);
    const journey = `${count(disks, 'disk')} ${home === undefined ? '' : `from ${names[home]} `}to ${names[endedOn]} in ${made}`;
    const isAstray = goal === undefined && ![-1, endedOn].includes(placeOf(statedGoal, names));
    const aside =
      (home ? ` It starts on ${names[home]}, which is not the first rod.` : '') +
      (isAstray ? ` But its heading says that it goes to ${statedGoal}.` : '');
    const solved = (message: string, more: Partial<CheckResult>): Judgement => ({
      result: resultOf('solved', { ...known, endedOn, message: message + aside, ...more }),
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
    const best = `${formatNumber(par)} ${isProven ? 'would do' : 'is the best known'}`;
    return solved(
      `Solved with ${count(spareMoves, 'move')} to spare: ${journey}, where ${best}.${detoured(firstDetour)}`,
      {
        spareMoves,
        firstDetour,
        line: firstDetour && lineOf(firstDetour),
      },
    );
  }

  // Of goals that are equally near, the last rod is the likeliest.
  let [puzzle, left]: [Puzzle, bigint | undefined] = [puzzleTo(goals.at(-1)), undefined];
  for (const rod of isExact(puzzle) ? goals : []) {
    const distance = (await solverFor(puzzleTo(rod))).movesLeft(position);
    if (distance !== undefined && distance <= (left ?? distance)) [puzzle, left] = [puzzleTo(rod), distance];
  }
  const target = names[puzzle.goal];
  const rest = left === undefined ? 'the tower unfinished' : `${count(left, 'move')} left`;
  const legal = `${made}${length === 1 ? ', which is' : ', all'} legal`;
  const firstDetour = isExact(puzzle) ? findDetour(played, await solverFor(puzzle)) : null;
  const short = left === undefined && goal === undefined ? '' : `, but the tower is not yet on ${target}`;
  const summary =
    endedOn === null || endedOn === home
      ? `Stopped early, with ${rest}: ${legal}${smallerTower(trial) ?? short}.${endedOn === null ? '' : ` It is back on ${names[endedOn]}.`}`
      : `It ended on ${names[endedOn]}, not on ${target}, with ${rest}: ${legal}.`;
  const message = summary + detoured(firstDetour);
  const movesLeft = left?.toString() ?? null;
  return {
    result: resultOf('incomplete', { ...known, endedOn, movesLeft, firstDetour, message, line: lineOf(length) }),
    puzzle,
  };
}

/** What a recursion that is one level short leaves behind. */
function smallerTower({ names, start, played: { position, largest } }: Trial): string | undefined {
  const rod = towerRod(position.slice(0, largest));
  if (largest < 2 || rod === undefined || rod === start[0] || towerRod(start) === undefined) return undefined;
  return `, but they move only the top ${largest} of the ${start.length} disks, to ${names[rod]}`;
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
