// The blanks as a student fills them in.
import type { Answer } from '../../../shared/textbook/blanks.ts';
import { BASE_SIZES, PARAMETERS } from '../../../shared/textbook/blanks.ts';
import {
  BODY,
  type BodyLine,
  type Call,
  type Line,
  type MoveLine,
  ROLES,
  type Rods,
  SIZES,
} from '../../../shared/textbook/function.ts';
import { load, save } from '../ui/storage.ts';

export type Part = 'at' | 'size' | 'from' | 'to' | keyof Rods;

export interface Blank {
  readonly line: Line;
  readonly part: Part;
}

export interface Draft {
  readonly values: Readonly<Partial<Record<`${Line} ${Part}`, string>>>;
  readonly order: readonly BodyLine[];
}

/** In place of the base case's `from`. */
export const NO_MOVE = 'nothing';

/** Its lines are out of order, since their order is one of the blanks. */
export const EMPTY_DRAFT: Draft = { values: {}, order: ['move', 'first-call', 'second-call'] };

const KEY = 'blanks';
const MOST_KEPT = 8;

export const valueIn = ({ values }: Draft, { line, part }: Blank): string | undefined => values[`${line} ${part}`];

export const isSame = (a: Blank, b: Blank | undefined): boolean => a.line === b?.line && a.part === b.part;

export function filled(draft: Draft, { line, part }: Blank, value: string): Draft {
  return { ...draft, values: { ...draft.values, [`${line} ${part}`]: value } };
}

export function choicesFor({ line, part }: Blank): readonly string[] {
  if (part === 'at') return BASE_SIZES.map(String);
  if (part === 'size') return SIZES.toSorted();
  if (line === 'outer-call') return ROLES;
  return line === 'base-case' && part === 'from' ? [...PARAMETERS, NO_MOVE] : PARAMETERS;
}

/** Undefined while any blank is empty. */
export function answerOf(draft: Draft): Answer | undefined {
  const chosen = <Value>(line: Line, part: Part, values: readonly Value[]): Value | undefined =>
    values.find((value) => String(value) === valueIn(draft, { line, part }));
  function rodsOf(line: Line): Rods | undefined {
    const [source, destination, spare] = PARAMETERS.map((part) => chosen(line, part, PARAMETERS));
    return source && destination && spare && { source, destination, spare };
  }
  function moveOf(line: Line): MoveLine | undefined {
    const [from, to] = [chosen(line, 'from', PARAMETERS), chosen(line, 'to', PARAMETERS)];
    return from && to && { from, to };
  }
  function callOf(line: Line): Call | undefined {
    const [size, rods] = [chosen(line, 'size', SIZES), rodsOf(line)];
    return size && rods && { size, ...rods };
  }
  const at = chosen('base-case', 'at', BASE_SIZES);
  const baseMove = chosen('base-case', 'from', [NO_MOVE]) ? null : moveOf('base-case');
  const [outer, first, move, second] = [
    rodsOf('outer-call'),
    callOf('first-call'),
    moveOf('move'),
    callOf('second-call'),
  ];
  if (at === undefined || baseMove === undefined || !outer || !first || !move || !second) return undefined;
  return {
    'outer-call': outer,
    'base-case': { at, move: baseMove },
    'first-call': first,
    move,
    'second-call': second,
    order: draft.order,
  };
}

export function draftOf({ order, 'base-case': { at, move }, ...lines }: Answer): Draft {
  const parts = { ...lines, 'base-case': { at, ...(move ?? { from: NO_MOVE }) } };
  const values = Object.entries(parts).flatMap(([line, blanks]) =>
    Object.entries(blanks).map(([part, value]) => [`${line} ${part}`, String(value)]),
  );
  return { values: Object.fromEntries(values), order };
}

export function loadDraft(name: string): Draft | undefined {
  const draft = keptDrafts().find(([kept]) => kept === name)?.[1];
  const isWhole =
    draft?.values && Array.isArray(draft.order) && String(draft.order.toSorted()) === String(BODY.toSorted());
  return isWhole ? draft : undefined;
}

/** Only the latest few are kept. */
export function saveDraft(name: string, draft: Draft): void {
  save(KEY, JSON.stringify([[name, draft], ...keptDrafts().filter(([kept]) => kept !== name)].slice(0, MOST_KEPT)));
}

function keptDrafts(): (readonly [name: string, draft: Draft | undefined])[] {
  try {
    return [...new Map<string, Draft | undefined>(JSON.parse(load(KEY) ?? '[]'))];
  } catch {
    return [];
  }
}
