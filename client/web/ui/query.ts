import { formatNumber, parseWhole } from '../../../shared/format.ts';

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** A link's fields as people type them, in any letter case. A wrong value throws a RangeError that names its field. */
export class Query {
  readonly #fields: ReadonlyMap<string, string>;

  constructor(search: string) {
    this.#fields = new Map(
      Array.from(new URLSearchParams(search), ([field, value]) => [
        field.toLowerCase(),
        value.normalize('NFKC').trim(),
      ]),
    );
  }

  text(field: string): string | undefined {
    return this.#fields.get(field);
  }

  whole(field: string, least: number, most: number | bigint, usual: number): bigint {
    const value = parseWhole(this.text(field) ?? String(usual));
    if (value !== undefined && value >= least && value <= most) return value;
    throw new RangeError(`Its “${field}” must be a whole number from ${least} to ${formatNumber(most)}.`);
  }

  oneOf<Word extends string>(field: string, words: readonly Word[], usual: string): Word {
    const wanted = (this.text(field) ?? usual).toLowerCase();
    const word = words.find((known) => known.toLowerCase() === wanted);
    if (word === undefined) throw new RangeError(`Its “${field}” must be ${EITHER.format(words)}.`);
    return word;
  }
}
