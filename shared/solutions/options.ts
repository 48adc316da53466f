import { parseWhole } from '../format.ts';
import { LIMITS } from '../limits.ts';
import { formatRod, parseRod } from '../puzzle/notation.ts';
import { isRod, makePuzzle, RULES, type Rule } from '../puzzle/puzzle.ts';
import type { LineRange } from './findings.ts';

export const ORDERS = ['from-to', 'to-from'] as const;
export const DISK_ONES = ['smallest', 'largest'] as const;

/** Each replaces an assumption. */
export interface CheckOptions {
  readonly disks?: number;
  readonly rods?: number;
  readonly rule?: Rule;
  /** The rod on which the tower must end. Unless it is given, any but the start will do. */
  readonly goal?: number;
  /** The rod on which the tower starts. */
  readonly start?: number;
  /** What the text calls the rods, from the first to the last. */
  readonly names?: readonly string[];
  /** Which of its two rods a move names first. */
  readonly order?: (typeof ORDERS)[number];
  /** Which end of the tower the disks are numbered from. */
  readonly diskOne?: (typeof DISK_ONES)[number];
  /** Of several runs in one text, counted from 1. `all` reads them as one. */
  readonly run?: number | 'last' | 'all';
  readonly ignore?: readonly LineRange[];
}

export type TypedOptions = { readonly [Name in keyof CheckOptions]?: string };

/** It names the option, for a client to put into its own words. */
export class InvalidOption extends RangeError {
  readonly option: keyof CheckOptions;

  constructor(option: keyof CheckOptions, message: string) {
    super(message);
    this.option = option;
  }
}

const MOST_RANGES = 1000;

/** Throws a RangeError that says what is allowed. */
export function validateOptions(options: CheckOptions): void {
  const { disks = 1, names, rods = names?.length, rule, goal, start, order, diskOne, run, ignore = [] } = options;
  demand(
    'names',
    !names || (new Set(names.map((name) => name.toLowerCase())).size === rods && rods === names.length && rods >= 3),
    'The names must be one for each rod, and all different, such as left,middle,right.',
  );
  demand(
    'names',
    !names?.some((name) => /\s/.test(name)),
    'Each name must be one word, such as left for “the left peg”.',
  );
  makePuzzle({ disks, rods, rule });
  // A board or a heading may yet show that there are more than three rods.
  const most = rods ?? (rule && rule !== 'classic' ? 3 : LIMITS.maxRods);
  for (const subject of ['goal', 'start'] as const) {
    const rod = options[subject];
    demand(
      subject,
      rod === undefined || isRod(rod, most),
      `The ${subject} must be a rod from A to ${formatRod(most - 1)}.`,
    );
  }
  demand('goal', goal === undefined || goal !== start, 'The start and the goal must be different rods.');
  demand('order', order === undefined || ORDERS.includes(order), 'The order must be from-to or to-from.');
  demand('diskOne', diskOne === undefined || DISK_ONES.includes(diskOne), 'Disk one must be smallest or largest.');
  demand(
    'run',
    run === undefined || run === 'all' || run === 'last' || isCounted(run),
    'The run must be a whole number from 1, last or all.',
  );
  demand(
    'ignore',
    ignore.length <= MOST_RANGES && ignore.every(([first, last]) => isCounted(first) && last >= first),
    `The lines to ignore must be up to ${MOST_RANGES} numbers or ranges, such as 1-3,9.`,
  );
}

/**
 * Options as flags and query parameters spell them, with rods as letters. Those that are not typed are as in `others`.
 * Throws as `validateOptions` does.
 */
export function parseOptions(typed: TypedOptions, others: CheckOptions = {}): CheckOptions {
  const read = <Value>(name: keyof CheckOptions, parse: (text: string) => Value): Value | undefined => {
    const text = typed[name]?.normalize('NFKC').trim();
    return text === undefined ? undefined : parse(text);
  };
  const oneOf = <Word extends string>(name: keyof CheckOptions, words: readonly Word[]): Word | undefined =>
    read(name, (text) => {
      const word = words.find((allowed) => allowed === text.toLowerCase());
      const subject = name === 'diskOne' ? 'Disk one' : `The ${name}`;
      demand(name, word !== undefined, `${subject} must be ${words.slice(0, -1).join(', ')} or ${words.at(-1)}.`);
      return word;
    });
  const rod = (name: 'goal' | 'start'): number | undefined =>
    read(name, (text) => {
      demand(
        name,
        /^[a-z]$/i.test(text),
        `The ${name} must be a rod's letter: A for the first, whatever the text calls it.`,
      );
      return parseRod(text.toUpperCase());
    });
  const parsed = {
    disks: read('disks', whole),
    rods: read('rods', whole),
    rule: oneOf('rule', RULES),
    goal: rod('goal'),
    start: rod('start'),
    names: read('names', (text) => text.split(/[,;].*[,;]/.test(text) ? /\s*[,;]\s*/ : /[\s,;]+/).filter(Boolean)),
    order: oneOf('order', ORDERS),
    diskOne: oneOf('diskOne', DISK_ONES),
    run: read('run', (text) => (['last', 'all'] as const).find((word) => word === text.toLowerCase()) ?? whole(text)),
    ignore: read('ignore', parseRanges),
  } satisfies CheckOptions;
  const given = Object.entries(parsed).filter(([, value]) => value !== undefined);
  const options: CheckOptions = { ...others, ...Object.fromEntries(given) };
  validateOptions(options);
  return options;
}

function parseRanges(text: string): LineRange[] {
  const parts = text.replace(/\s*[-–]\s*/g, '-').split(/[\s,;]+/);
  return parts.filter(Boolean).map((part) => {
    const [first = '', ...rest] = part.split('-');
    return [whole(first), whole(rest.length > 0 ? rest.join('-') : first)];
  });
}

function whole(text: string): number {
  return Number(parseWhole(text));
}

function isCounted(value: number): boolean {
  return Number.isInteger(value) && value >= 1;
}

function demand(option: keyof CheckOptions, condition: boolean, otherwise: string): void {
  if (!condition) throw new InvalidOption(option, otherwise);
}
