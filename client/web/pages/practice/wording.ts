// What the practice page says.
import { count, formatNumber } from '../../../../shared/format.ts';
import { formatRod } from '../../../../shared/puzzle/notation.ts';
import type { Position, Puzzle } from '../../../../shared/puzzle/puzzle.ts';
import { maxExactDisks } from '../../../../shared/solver/par.ts';
import { firstMove } from '../../../../shared/solver/steps.ts';
import { threeRodSteps } from '../../../../shared/solver/three-rods.ts';
import type { WrongRod } from '../../../../shared/solver/wrong-rod.ts';
import { describeSize } from '../../room/wording.ts';
import { isTheTower, type Kind } from '../../share/puzzle-kind.ts';
import type { Game, Help } from './game.ts';
import type { Bests } from './records.ts';
import { firstMoveOf, type Route } from './route.ts';

export const UNRANKED: Readonly<Record<Help | 'start', string>> = {
  undo: 'No record this time: you used undo.',
  hint: 'No record this time: you had a hint.',
  solver: 'No record this time: you saw the solution.',
  warning: 'No record this time: you were told the right rod.',
  start: 'No record from this start: only the tower and new scrambles count.',
};

export function describeKind(kind: Kind): string {
  const goal = kind.goal === kind.rods - 1 ? '' : `, to rod ${formatRod(kind.goal)}`;
  return describeSize(kind) + (kind.scramble ? ', scrambled' : '') + goal;
}

export function describeGame({ puzzle, dealtAs, kind }: Game): string {
  if (dealtAs || isTheTower(puzzle)) return describeKind(kind);
  return `${describeSize(puzzle)}, from a set position`;
}

export function describeHint(route: Route): string {
  const { disk, move } = firstMoveOf(route);
  const left = `${route.proven ? 'Best possible' : 'Best known'} from here: ${shortNumber(route.length)}.`;
  return `Move disk ${disk} from ${formatRod(move[0])} to ${formatRod(move[1])}.\n${left}`;
}

export function describeWrongRod(puzzle: Puzzle, position: Position, { disk, rod, belongsOn }: WrongRod): string {
  const slip = `An easy slip: you are building on ${formatRod(rod)}, but disks 1 to ${disk} belong on ${formatRod(belongsOn)}`;
  const larger = position.slice(disk);
  const next = firstMove(threeRodSteps(puzzle, larger));
  if (!next) return `${slip}, the goal. A tower anywhere else is no nearer.`;
  const waiting = disk + larger.indexOf(next[0]) + 1;
  return `${slip} for now, so that disk ${waiting} can go from ${formatRod(next[0])} to ${formatRod(next[1])}.`;
}

/** What hints and solving can do with more disks than the tables hold. */
export function describeRange({ rods }: Pick<Puzzle, 'rods'>): string {
  const most = maxExactDisks(rods);
  return `Above ${most} disks on ${rods} rods, hints and solving work only from a full tower, along the solver’s own way, and for the last ${most} disks.`;
}

export function describeFewest({ kind, moves, par }: Bests): string {
  if (!kind.scramble) return formatNumber(moves);
  return moves === par ? 'Perfect' : `${formatNumber(moves - par)} extra`;
}

export function describeWaste(made: bigint, { length, proven }: Route): string {
  const best = proven ? 'best possible' : 'best known';
  if (made > length) return `${count(made - length, 'move')} more than the ${best}.`;
  return made < length ? `That beats the ${best}!` : proven ? 'Nobody can do it in fewer.' : `That equals the ${best}.`;
}

/** In full up to a million, and then as `1.8×10¹⁹`. */
export function shortNumber(value: bigint): string {
  if (value < 1_000_000n) return formatNumber(value);
  const [lead, power = ''] = Number(value).toExponential(1).split('e+');
  return `${lead}×10${Array.from(power, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('')}`;
}
