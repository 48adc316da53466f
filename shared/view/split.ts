/** How many gave one answer. */
export interface Split<Value> {
  readonly value: Value;
  readonly count: number;
}

/** The different answers, commonest first. Those with the same key are one. */
export function splitOf<Value>(values: readonly Value[], keyOf: (value: Value) => string = String): Split<Value>[] {
  const splits = new Map<string, Split<Value>>();
  for (const value of values) {
    const key = keyOf(value);
    splits.set(key, { value, count: (splits.get(key)?.count ?? 0) + 1 });
  }
  return [...splits.values()].sort((a, b) => b.count - a.count);
}
