// The textbook's function with one thing wrong.
import {
  BODY,
  type BodyLine,
  type Line,
  type MoveLine,
  ROLES,
  type Rods,
  type Role,
  TEXTBOOK,
  TEXTBOOK_FROM_ZERO,
  type TextbookFunction,
} from './function.ts';

export type CallLine = 'outer-call' | 'first-call' | 'second-call';

/** What is wrong, for a client to put into words. */
export type Slip =
  /** The arguments for these two parameters have changed places. */
  | {
      readonly where: CallLine;
      readonly code: 'swapped-rods';
      readonly params: Readonly<Record<'one' | 'other', Role>>;
    }
  | { readonly where: CallLine; readonly code: 'wrong-rods'; readonly params: Rods }
  | { readonly where: 'base-case' | 'move'; readonly code: 'wrong-move'; readonly params: MoveLine }
  | { readonly where: 'base-case' | BodyLine; readonly code: 'missing-line'; readonly params: NoParams }
  | { readonly where: 'base-case'; readonly code: 'base-without-move' | 'base-moves-disk-0'; readonly params: NoParams }
  | {
      readonly where: 'order';
      readonly code: 'wrong-order';
      readonly params: Readonly<Record<'first' | 'second' | 'third', BodyLine>>;
    };

type NoParams = Readonly<Record<never, never>>;

export type Mistake = Slip & { readonly message: string };

export interface FaultyFunction {
  readonly slip: Slip;
  readonly code: TextbookFunction;
}

export const NO_BASE_CASE: Slip = { where: 'base-case', code: 'missing-line', params: {} };

/** Those that return. Where two print the same, the likelier comes first. */
export function singleMistakes(): FaultyFunction[] {
  const pairs = ROLES.flatMap((from) => ROLES.map((to) => ({ from, to })));
  const triples = pairs.flatMap(({ from, to }) => ROLES.map((spare) => ({ source: from, spare, destination: to })));
  const isAllDifferent = (rods: Rods | MoveLine): boolean =>
    new Set(Object.values(rods)).size === Object.keys(rods).length;
  const ofRods = (isPlausible: boolean): FaultyFunction[] =>
    [...triples, ...pairs]
      .filter((rods) => isAllDifferent(rods) === isPlausible)
      .flatMap((rods) => ('from' in rods ? wrongMoves(rods) : wrongCalls(rods)));
  return [
    ...ofRods(true),
    faulty({ where: 'base-case', code: 'base-without-move', params: {} }, { 'base-case': { at: 1, move: null } }),
    faulty(
      { where: 'base-case', code: 'base-moves-disk-0', params: {} },
      { 'base-case': { at: 0, move: TEXTBOOK.move } },
    ),
    ...BODY.map((where) => faulty({ where, code: 'missing-line', params: {} }, { order: without(BODY, where) })),
    ...wrongOrders(),
    ...ofRods(false),
  ];
}

function faulty(slip: Slip, change: Partial<TextbookFunction>, right = TEXTBOOK): FaultyFunction {
  return { slip, code: { ...right, ...change } };
}

function without(lines: readonly BodyLine[], line: BodyLine): BodyLine[] {
  return lines.filter((other) => other !== line);
}

function wrongCalls(rods: Rods): FaultyFunction[] {
  return (['outer-call', 'first-call', 'second-call'] as const).flatMap((where) => {
    const right = TEXTBOOK[where];
    const [one, other, third] = ROLES.filter((role) => rods[role] !== right[role]);
    if (!one) return [];
    const isSwap = other && !third && rods[one] === right[other] && rods[other] === right[one];
    const slip: Slip = isSwap
      ? { where, code: 'swapped-rods', params: { one, other } }
      : { where, code: 'wrong-rods', params: rods };
    return [faulty(slip, { [where]: { ...right, ...rods } })];
  });
}

function wrongMoves(move: MoveLine): FaultyFunction[] {
  if (move.from === TEXTBOOK.move.from && move.to === TEXTBOOK.move.to) return [];
  return [
    faulty({ where: 'base-case', code: 'wrong-move', params: move }, { 'base-case': { at: 1, move } }),
    ...[TEXTBOOK, TEXTBOOK_FROM_ZERO].map((right) =>
      faulty({ where: 'move', code: 'wrong-move', params: move }, { move }, right),
    ),
  ];
}

function wrongOrders(): FaultyFunction[] {
  return BODY.flatMap((first) =>
    without(BODY, first).flatMap((second) =>
      without(without(BODY, first), second).map((third) =>
        faulty(
          { where: 'order', code: 'wrong-order', params: { first, second, third } },
          { order: [first, second, third] },
        ),
      ),
    ),
  ).filter(({ code }) => String(code.order) !== String(BODY));
}

const LINE_NAMES: Readonly<Record<Line, string>> = {
  'outer-call': 'the call that starts it all',
  'base-case': 'the base case',
  'first-call': 'the first call',
  move: 'the move between the calls',
  'second-call': 'the second call',
};

/** In English. */
export function withMessage(slip: Slip): Mistake {
  return { ...slip, message: `This is what you get when ${cause(slip)}.` };
}

function cause({ where, code, params }: Slip): string {
  switch (code) {
    case 'swapped-rods':
      return `${LINE_NAMES[where]} swaps the ${params.one} and the ${params.other}`;
    case 'wrong-rods':
      return `${LINE_NAMES[where]} goes from the ${params.source} to the ${params.destination}, by way of the ${params.spare}`;
    case 'wrong-move':
      return `${LINE_NAMES[where]} takes its disk from the ${params.from} to the ${params.to}`;
    case 'missing-line':
      return `${LINE_NAMES[where]} is missing${where === 'base-case' ? ', or is never reached' : ''}`;
    case 'base-without-move':
      return 'the base case returns without moving the last disk';
    case 'base-moves-disk-0':
      return 'the base case makes a move when there are no disks left';
    case 'wrong-order': {
      const lines = [params.first, params.second, params.third];
      const [first, second, third] = lines.map((line) => (line === 'move' ? 'the move' : LINE_NAMES[line]));
      return `the lines are out of order: ${first}, then ${second}, then ${third}`;
    }
  }
}
