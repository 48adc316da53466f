// A puzzle as the query of a link. People keep these links, so a field never changes its name or its default.
import { parseWhole } from '../../../shared/format.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { formatPosition, formatRod, parsePosition, parseRod } from '../../../shared/puzzle/notation.ts';
import { isTowerOn, makePuzzle, type Puzzle, RULES } from '../../../shared/puzzle/puzzle.ts';
import { FIRST_KIND, towerOf } from './kind.ts';

const FIELDS = ['start', 'disks', 'goal', 'rods', 'rule'];

export function formatPuzzleQuery({ start, goal, rods, rule }: Puzzle): string {
  return `?start=${formatPosition(start)}&goal=${formatRod(goal)}&rods=${rods}&rule=${rule}`;
}

/**
 * Undefined if the query names no puzzle. Throws a RangeError that names the field at fault.
 * Unknown fields, such as a mail program adds, are ignored.
 */
export function parsePuzzleQuery(search: string): Puzzle | undefined {
  const query = new Map(Array.from(new URLSearchParams(search), ([field, value]) => [field.toLowerCase(), value]));
  const read = (field: string): string | undefined => query.get(field)?.normalize('NFKC').trim().toUpperCase();
  if (!FIELDS.some((field) => query.has(field))) return undefined;

  function whole(field: string, least: number, most: number, usual: number): number {
    const value = parseWhole(read(field) ?? String(usual));
    if (value !== undefined && value >= least && value <= most) return Number(value);
    throw new RangeError(`Its “${field}” must be a whole number from ${least} to ${most}.`);
  }

  const rods = whole('rods', LIMITS.minRods, LIMITS.maxRods, FIRST_KIND.rods);
  const rule = RULES.find((known) => known === (read('rule')?.toLowerCase() ?? FIRST_KIND.rule));
  if (!rule) throw new RangeError('Its “rule” must be classic, adjacent or cyclic.');

  const last = formatRod(rods - 1);
  const areRods = (text: string, most: number): boolean => new RegExp(`^[A-${last}]{1,${most}}$`).test(text);
  const allowed = `With ${rods} rods, the letters are A to ${last}.`;
  const [start, goal = last] = [read('start'), read('goal')];
  if (!areRods(goal, 1)) throw new RangeError(`Its “goal” must be the letter of a rod. ${allowed}`);
  if (start !== undefined && !areRods(start, LIMITS.maxDisks)) {
    throw new RangeError(
      `Its “start” must be a rod’s letter for each of 1 to ${LIMITS.maxDisks} disks, smallest first. ${allowed}`,
    );
  }
  const disks = whole('disks', 1, LIMITS.maxDisks, start?.length ?? FIRST_KIND.disks);
  const size = { disks, rods, rule, goal: parseRod(goal) };
  if (start === undefined) return towerOf(size);

  if (disks !== start.length) throw new RangeError(`Its “disks” says ${disks}, but its “start” has ${start.length}.`);
  const puzzle = makePuzzle({ ...size, start: parsePosition(start) });
  if (isTowerOn(puzzle.goal, puzzle.start)) throw new RangeError(`Every disk is already on the goal, rod ${goal}.`);
  return puzzle;
}
