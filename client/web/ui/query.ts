import { t } from '@lingui/core/macro';
import { parseWhole } from '../../../shared/format.ts';
import { formatList, formatNumber } from '../language/format.ts';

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
    const greatest = formatNumber(most);
    throw new RangeError(t`Its “${field}” must be a whole number from ${least} to ${greatest}.`);
  }

  oneOf<Word extends string>(field: string, words: readonly Word[], usual: string): Word {
    const wanted = (this.text(field) ?? usual).toLowerCase();
    const word = words.find((known) => known.toLowerCase() === wanted);
    if (word !== undefined) return word;
    const choices = formatList(words, 'or');
    throw new RangeError(t`Its “${field}” must be ${choices}.`);
  }
}
