// Lists as they are stored: a line of JSON for each item, so that damage to one costs no other.

export function formatLines(items: readonly object[]): string {
  return items.map((item) => JSON.stringify(item)).join('\n');
}

/** Leaves out whatever it cannot read. */
export function parseLines<Stored, Item>(text: string | undefined, read: (stored: Stored) => Item | undefined): Item[] {
  return (text ?? '').split('\n').flatMap((line) => {
    try {
      return read(JSON.parse(line)) ?? [];
    } catch {
      return [];
    }
  });
}
