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

/** SplitMix64, started from the seed's FNV-1a hash. Whole-number arithmetic is the same in every engine. */
export function seededRandom(seed: string): Random {
  const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
  let state = 0xcbf29ce484222325n;
  // Keyboards differ in whether é is one character or two.
  for (const character of seed.normalize('NFC')) {
    state = wrap((state ^ BigInt(character.codePointAt(0) ?? 0)) * 0x100000001b3n);
  }
  return (bound: number): number => {
    state = wrap(state + 0x9e3779b97f4a7c15n);
    let mixed = wrap((state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = wrap((mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return Number((mixed ^ (mixed >> 31n)) % BigInt(bound));
  };
}
