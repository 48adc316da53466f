// What the practice page says.

import { t } from '@lingui/core/macro';
import { formatRod } from '../../../../shared/puzzle/notation.ts';
import type { Position, Puzzle } from '../../../../shared/puzzle/puzzle.ts';
import { maxExactDisks } from '../../../../shared/solver/par.ts';
import { firstMove } from '../../../../shared/solver/steps.ts';
import { threeRodSteps } from '../../../../shared/solver/three-rods.ts';
import type { WrongRod } from '../../../../shared/solver/wrong-rod.ts';
import { formatNumber } from '../../language/format.ts';
import { countMoves } from '../../lesson/counts.ts';
import { describeSettings, describeSize } from '../../room/wording.ts';
import { isTheTower, type Kind } from '../../share/puzzle-kind.ts';
import type { Game, Help } from './game.ts';
import type { Bests } from './records.ts';
import { firstMoveOf, type Route } from './route.ts';

export const UNRANKED: Readonly<Record<Help | 'start' | 'shape', string>> = {
  undo: t`No record this time: you used undo.`,
  hint: t`No record this time: you had a hint.`,
  solver: t`No record this time: you saw the solution.`,
  warning: t`No record this time: you were told the right rod.`,
  start: t`No record from this start: only the tower and new scrambles count.`,
  shape: t`No record from this start: only new shapes count.`,
};

export function describeKind(kind: Kind): string {
  const puzzle = describeSettings(kind);
  return kind.goal === kind.rods - 1 ? puzzle : t`${puzzle}, to rod ${{ letter: formatRod(kind.goal) }}`;
}

export function describeGame({ puzzle, dealtAs, kind }: Game): string {
  if (dealtAs || kind.shape || isTheTower(puzzle)) return describeKind(kind);
  return t`${{ size: describeSize(puzzle) }}, from a set position`;
}

export function describeRedeal({ shape }: Kind): string {
  return shape ? t`New shape` : t`New scramble`;
}

export function describeHint(route: Route): string {
  const { disk, move } = firstMoveOf(route);
  const [from, to, moves] = [formatRod(move[0]), formatRod(move[1]), shortNumber(route.length)];
  const left = route.proven ? t`Best possible from here: ${moves}.` : t`Best known from here: ${moves}.`;
  return `${t`Move disk ${disk} from ${from} to ${to}.`}\n${left}`;
}

export function describeWrongRod(puzzle: Puzzle, position: Position, { disk, rod, belongsOn }: WrongRod): string {
  const [wrong, right] = [formatRod(rod), formatRod(belongsOn)];
  const larger = position.slice(disk);
  const next = firstMove(threeRodSteps(puzzle, larger));
  if (!next) {
    return t`An easy slip: you are building on ${wrong}, but disks 1 to ${disk} belong on ${right}, the goal. A tower anywhere else is no nearer.`;
  }
  const [waiting, from, to] = [disk + larger.indexOf(next[0]) + 1, formatRod(next[0]), formatRod(next[1])];
  return t`An easy slip: you are building on ${wrong}, but disks 1 to ${disk} belong on ${right} for now, so that disk ${waiting} can go from ${from} to ${to}.`;
}

/** What hints and solving can do with more disks than the tables hold. */
export function describeRange({ rods }: Pick<Puzzle, 'rods'>): string {
  const most = maxExactDisks(rods);
  return t`Above ${most} disks on ${rods} rods, hints and solving work only from a full tower, along the solver’s own way, and for the last ${most} disks.`;
}

export function describeFewest({ kind, moves, par }: Bests): string {
  if (!kind.scramble) return formatNumber(moves);
  return moves === par ? t`Perfect` : t`${{ waste: moves - par }} extra`;
}

export function describeWaste(made: bigint, { length, proven }: Route): string {
  if (made < length) return proven ? t`That beats the best possible!` : t`That beats the best known!`;
  if (made === length) return proven ? t`Nobody can do it in fewer.` : t`That equals the best known.`;
  const moves = countMoves(made - length);
  return proven ? t`${moves} more than the best possible.` : t`${moves} more than the best known.`;
}

/** In full up to a million, and then as `1.8×10¹⁹`. */
export function shortNumber(value: bigint): string {
  if (value < 1_000_000n) return formatNumber(value);
  const [lead, power = ''] = Number(value).toExponential(1).split('e+');
  const digits = formatNumber(Number(lead), { minimumFractionDigits: 1 });
  return `${digits}×10${Array.from(power, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('')}`;
}
