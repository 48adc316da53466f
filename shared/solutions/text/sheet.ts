import { LIMITS } from '../../limits.ts';
import { Column } from '../column.ts';
import { Unreadable } from '../result.ts';
import type { Place } from '../steps.ts';
import { TOO_VARIED } from './lexicon.ts';
import { withoutOpening } from './records.ts';
import { TOO_LONG } from './scanner.ts';
import { isSlot, keyOf, sameShape, type Token } from './token.ts';

/** All the records that have the same words in the same places. */
export interface Shape {
  readonly id: number;
  /** Of the first record. */
  readonly tokens: readonly Token[];
  /** How many names and numbers each record has. */
  readonly width: number;
  /** Those of every record, one record after another. */
  readonly values: Column;
  /** The index of each record in the sheet. */
  readonly records: Column;
}

/** No move is this long. Of a record that is, only so much is kept. */
export const LONGEST_RECORD = 48;
const MOST_SHAPES = 3000;

/** The records of a text, sorted by shape. */
export class Sheet {
  readonly shapes: Shape[] = [];
  readonly #byKey = new Map<string, Shape>();
  readonly #shapeIds = new Column();
  readonly #lines = new Column();
  readonly #starts = new Column();
  readonly #ends = new Column();
  #latest: Shape | undefined;

  get length(): number {
    return this.#lines.length;
  }

  shapeOf(record: number): Shape | undefined {
    return record >= 0 && record < this.length ? this.shapes[this.#shapeIds.at(record)] : undefined;
  }

  lineOf(record: number): number {
    return this.#lines.at(record);
  }

  placeOf(record: number): Place {
    return { line: this.#lines.at(record), start: this.#starts.at(record), end: this.#ends.at(record) };
  }

  /** Takes words, names and numbers, and no signs. */
  add(record: readonly Token[]): void {
    const first = record[0];
    const last = record[record.length - 1];
    if (!first || !last) return;
    if (this.length >= LIMITS.checkedLines) throw new Unreadable(TOO_LONG);
    const tokens = record.length >= LONGEST_RECORD ? record.slice(0, LONGEST_RECORD) : withoutOpening(record);
    const shape = this.#latest && sameShape(this.#latest.tokens, tokens) ? this.#latest : this.#find(tokens);
    this.#latest = shape;
    for (const token of tokens) if (isSlot(token)) shape.values.push(token.value);
    shape.records.push(this.length);
    this.#shapeIds.push(shape.id);
    this.#lines.push(first.line);
    this.#starts.push(first.start);
    this.#ends.push(last.end);
  }

  #find(tokens: readonly Token[]): Shape {
    const key = String.fromCharCode(...tokens.map(keyOf));
    const known = this.#byKey.get(key);
    if (known) return known;
    if (this.shapes.length >= MOST_SHAPES) throw new Unreadable(TOO_VARIED);
    const width = tokens.filter(isSlot).length;
    const shape = { id: this.shapes.length, tokens, width, values: new Column(), records: new Column() };
    this.shapes.push(shape);
    this.#byKey.set(key, shape);
    return shape;
  }
}
