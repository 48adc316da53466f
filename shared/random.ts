/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[random(items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}

const ID_SIGNS = [...'bcdfghjkmnpqrstvwxyz0123456789'];

/** About 78 bits: too many to guess, given a secure source. */
export function randomId(random: Random): string {
  return Array.from({ length: 16 }, () => pick(ID_SIGNS, random)).join('');
}
