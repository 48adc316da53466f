// A puzzle as the query of a link. People keep these links, so a field never changes its name or its default.

import { t } from '@lingui/core/macro';
import { LIMITS } from '../../../shared/limits.ts';
import { formatPosition, formatRod, parsePosition, parseRod } from '../../../shared/puzzle/notation.ts';
import { canBeShape, isSolved, makePuzzle, type Position, type Puzzle, RULES } from '../../../shared/puzzle/puzzle.ts';
import { Query } from '../ui/query.ts';
import { FIRST_KIND, towerOf } from './puzzle-kind.ts';

const FIELDS = ['start', 'disks', 'goal', 'target', 'rods', 'rule'];

export function formatPuzzleQuery({ start, goal, target, rods, rule }: Puzzle): string {
  if (target) return `?start=${formatPosition(start)}&target=${formatPosition(target)}`;
  return `?start=${formatPosition(start)}&goal=${formatRod(goal)}&rods=${rods}&rule=${rule}`;
}

/**
 * Undefined if the query names no puzzle. Throws a RangeError that names the field at fault.
 * Unknown fields, such as a mail program adds, are ignored.
 */
export function parsePuzzleQuery(search: string): Puzzle | undefined {
  const query = new Query(search);
  if (FIELDS.every((field) => query.text(field) === undefined)) return undefined;
  const rods = Number(query.whole('rods', LIMITS.minRods, LIMITS.maxRods, FIRST_KIND.rods));
  const rule = query.oneOf('rule', RULES, FIRST_KIND.rule);
  if (rule !== 'classic' && rods !== 3) {
    throw new RangeError(t`Its “rule” must be classic unless “rods” is 3: the other rules are played on 3 rods only.`);
  }

  const last = formatRod(rods - 1);
  const areRods = (text: string, most: number): boolean => new RegExp(`^[A-${last}]{1,${most}}$`).test(text);
  const allowed = t`With ${rods} rods, the letters are A to ${last}.`;
  const [start, goal = last, target] = ['start', 'goal', 'target'].map((field) => query.text(field)?.toUpperCase());
  if (!areRods(goal, 1)) throw new RangeError(`${t`Its “goal” must be the letter of a rod.`} ${allowed}`);
  if (start !== undefined && !areRods(start, LIMITS.maxDisks)) {
    const most = LIMITS.maxDisks;
    throw new RangeError(
      `${t`Its “start” must be a rod’s letter for each of 1 to ${most} disks, smallest first.`} ${allowed}`,
    );
  }
  if (target !== undefined && !canBeShape({ rods, rule })) {
    throw new RangeError(t`Its “target” needs 3 rods and the classic rule.`);
  }
  if (target !== undefined && !areRods(target, LIMITS.maxDisks)) {
    const most = LIMITS.maxDisks;
    throw new RangeError(
      `${t`Its “target” must be a rod’s letter for each of 1 to ${most} disks, smallest first.`} ${allowed}`,
    );
  }
  const disks = Number(query.whole('disks', 1, LIMITS.maxDisks, (start ?? target)?.length ?? FIRST_KIND.disks));
  const size = { disks, rods, rule, goal: parseRod(goal) };
  if (start === undefined && target === undefined) return towerOf(size);

  const letters = start?.length ?? disks;
  if (disks !== letters) throw new RangeError(t`Its “disks” says ${disks}, but its “start” has ${letters}.`);
  if (target !== undefined && target.length !== disks) {
    throw new RangeError(t`Its “target” must have one letter for each disk: ${disks} in all.`);
  }
  const puzzle = makePuzzle({ ...size, start: positionIn(start), target: positionIn(target) });
  if (!isSolved(puzzle, puzzle.start)) return puzzle;
  throw new RangeError(
    target ? t`Every disk is already where its “target” wants it.` : t`Every disk is already on the goal, rod ${goal}.`,
  );
}

function positionIn(letters: string | undefined): Position | undefined {
  return letters === undefined ? undefined : parsePosition(letters);
}
