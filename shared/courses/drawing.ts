/** The rows of drawings of equal height, each as one piece from every drawing. */
export function sideBySide(drawings: readonly string[]): string[][] {
  const columns = drawings.map((drawing) => drawing.split('\n').filter((row) => row !== ''));
  return (columns[0] ?? []).map((_, row) => columns.map((column) => column[row] ?? ''));
}

/** The margin is given rather than measured, since a string's length is not its number of characters. */
export function withMargins(text: string, margin: number): string {
  const spaces = ' '.repeat(Math.max(0, margin));
  return spaces + text + spaces;
}
