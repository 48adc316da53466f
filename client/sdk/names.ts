/** The server keeps only the start of a long name, and a pasted essay would not fit in a message. */
export function trimName(name: string): string {
  return name.trim().slice(0, 500);
}
