/** Resolves once the reader has taken the text, so that a slow one holds the writer back. */
export function print(text: string): Promise<void> {
  // A failure is left to the stream's error listener, which ends the process.
  return new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));
}

export function isTerminal(stream: { readonly isTTY?: boolean }): boolean {
  return stream.isTTY === true && process.env.TERM !== 'dumb';
}

export function wantsColour(): boolean {
  return isTerminal(process.stdout) && !process.env.NO_COLOR;
}
