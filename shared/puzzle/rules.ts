import { type IllegalMoveReason, RefusalError } from '../refusals.ts';
import { formatRod } from './notation.ts';
import { isRod, type Move, type Position, type Puzzle, type Rule } from './puzzle.ts';

export type MoveResult =
  { readonly ok: true; readonly disk: number } | { readonly ok: false; readonly reason: IllegalMoveReason };

type Rules = Pick<Puzzle, 'rods' | 'rule'>;

/** Whether the rule lets a disk travel between two different rods in one move. */
export function allowsHop({ rods, rule }: Rules, from: number, to: number): boolean {
  switch (rule) {
    case 'classic':
      return true;
    case 'adjacent':
      return Math.abs(from - to) === 1;
    case 'cyclic':
      return to === (from + 1) % rods;
  }
}

/** The size of the top disk on a rod. */
export function topDisk(position: Position, rod: number): number | undefined {
  // Positions are frozen, and then `indexOf` and `with` are many times slower.
  for (let index = 0; index < position.length; index++) if (position[index] === rod) return index + 1;
  return undefined;
}

export function judgeMove(rules: Rules, position: Position, move: Move): MoveResult {
  const { 0: from, 1: to } = move;
  if (!isRod(from, rules.rods) || !isRod(to, rules.rods)) return { ok: false, reason: 'no-such-rod' };
  if (from === to) return { ok: false, reason: 'same-rod' };
  const disk = topDisk(position, from);
  if (disk === undefined) return { ok: false, reason: 'empty-rod' };
  if (!allowsHop(rules, from, to)) return { ok: false, reason: 'against-rule' };
  if (disk > (topDisk(position, to) ?? Number.POSITIVE_INFINITY)) return { ok: false, reason: 'larger-on-smaller' };
  return { ok: true, disk };
}

/** `lead` goes before the reason. */
export function requireLegal(rules: Rules, position: Position, move: Move, lead = ''): void {
  const verdict = judgeMove(rules, position, move);
  if (!verdict.ok)
    throw new RefusalError(verdict.reason, lead + explainIllegalMove(rules, position, move, verdict.reason));
}

export interface DiskMove {
  readonly disk: number;
  readonly move: Move;
}

/** The positions must be one move apart. */
export function moveBetween(before: Position, after: Position): DiskMove {
  const index = before.findIndex((rod, disk) => rod !== after[disk]);
  const [from, to] = [before[index], after[index]];
  if (from === undefined || to === undefined) throw new Error('No disk has moved.');
  return { disk: index + 1, move: [from, to] };
}

/** The position after a move that has been judged legal. */
export function afterMove(position: Position, move: Move): Position {
  const after = [...position];
  after[after.indexOf(move[0])] = move[1];
  return after;
}

/** The rods on which the top disk of `from` may land. */
export function legalTargets(rules: Rules, position: Position, from: number): number[] {
  return Array.from({ length: rules.rods }, (_, to) => to).filter((to) => judgeMove(rules, position, [from, to]).ok);
}

export const RULE_SENTENCES: Readonly<Record<Rule, string>> = {
  classic: 'A disk may move to any rod.',
  adjacent: 'A disk may move only to a neighbouring rod.',
  cyclic: 'A disk may move only one rod to the right, or from the last rod to the first.',
};

export function explainIllegalMove(
  rules: Rules,
  position: Position,
  [from, to]: Move,
  reason: IllegalMoveReason,
): string {
  switch (reason) {
    case 'no-such-rod':
      return `There is no such rod: this puzzle has rods A to ${formatRod(rules.rods - 1)}.`;
    case 'same-rod':
      return 'A disk must move to another rod.';
    case 'empty-rod':
      return `Rod ${formatRod(from)} is empty.`;
    case 'against-rule':
      return RULE_SENTENCES[rules.rule];
    case 'larger-on-smaller':
      return `Disk ${topDisk(position, from)} cannot go on the smaller disk ${topDisk(position, to)}.`;
  }
}
