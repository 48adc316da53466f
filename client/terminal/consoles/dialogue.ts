import { createInterface } from 'node:readline';
import { print } from '../output.ts';

/** Prints the prompt and reads a line, without its ending. */
export type Ask = (prompt: string) => Promise<string>;

export type CourseConsole = (ask: Ask) => Promise<void>;

class EndOfInput extends Error {}

/** Runs a console on standard input, whose end ends it quietly wherever it stands. */
export async function converse(run: CourseConsole): Promise<void> {
  const reader = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  const lines = reader[Symbol.asyncIterator]();
  try {
    await run(async (prompt) => {
      await print(prompt);
      const line = await lines.next();
      if (line.done) throw new EndOfInput();
      // Windows editors begin a file with a byte-order mark.
      return line.value.replace(/^\ufeff/, '');
    });
  } catch (error) {
    if (!(error instanceof EndOfInput)) throw error;
    // Ctrl-D echoes no newline, which would leave the shell's prompt after ours.
    if (process.stdin.isTTY && process.stdout.isTTY) await print('\n');
  } finally {
    process.stdin.destroy();
  }
}
