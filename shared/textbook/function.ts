// The textbook's recursive function as data, right or wrong:
//
//   hanoi(n, source, spare, destination):
//     if n == 1: move(source, destination); return     base-case
//     hanoi(n - 1, source, destination, spare)         first-call
//     move(source, destination)                        move
//     hanoi(n - 1, spare, source, destination)         second-call

export const ROLES = ['source', 'spare', 'destination'] as const;
/** One of the function's three parameters for rods. */
export type Role = (typeof ROLES)[number];

/** What is passed for each parameter. */
export type Rods<Rod = Role> = Readonly<Record<Role, Rod>>;

export const SIZES = ['n - 1', 'n', 'n - 2', 'n + 1', '1'] as const;
export type Size = (typeof SIZES)[number];

export interface Call extends Rods {
  readonly size: Size;
}

export interface MoveLine {
  readonly from: Role;
  readonly to: Role;
}

export interface BaseCase {
  /** The function returns when `n` is exactly this. */
  readonly at: number;
  /** What it does first. */
  readonly move: MoveLine | null;
}

export const BODY = ['first-call', 'move', 'second-call'] as const;
export type BodyLine = (typeof BODY)[number];
export type Line = 'outer-call' | 'base-case' | BodyLine;

export interface TextbookFunction {
  /** Its size is the puzzle's, and its roles are those of the puzzle's own rods. */
  readonly 'outer-call': Rods;
  readonly 'base-case': BaseCase | null;
  readonly 'first-call': Call;
  readonly move: MoveLine;
  readonly 'second-call': Call;
  /** The lines after the base case. One that is not listed is missing. */
  readonly order: readonly BodyLine[];
}

export const TEXTBOOK: TextbookFunction = {
  'outer-call': { source: 'source', spare: 'spare', destination: 'destination' },
  'base-case': { at: 1, move: { from: 'source', to: 'destination' } },
  'first-call': { size: 'n - 1', source: 'source', spare: 'destination', destination: 'spare' },
  move: { from: 'source', to: 'destination' },
  'second-call': { size: 'n - 1', source: 'spare', spare: 'source', destination: 'destination' },
  order: BODY,
};

/** The other usual form, in which one line makes every move. */
export const TEXTBOOK_FROM_ZERO: TextbookFunction = { ...TEXTBOOK, 'base-case': { at: 0, move: null } };
