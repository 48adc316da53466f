#!/usr/bin/env node
import { CommanderError } from 'commander';
import { RefusalError } from '../../shared/refusals.ts';
import { printable } from './drawing/text.ts';
import { UsageError } from './input.ts';
import { program } from './program.ts';

function fail(message: string, exitCode: number): void {
  console.error(printable(message));
  process.exitCode = exitCode;
}

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // A terminal that has hung up also sends SIGHUP, which gives a racer time to leave the room.
  if (code === 'EIO' && process.stdout.isTTY) return;
  // A reader that has had enough, such as `head`, is no failure.
  if (code !== 'EPIPE') fail(`The output cannot be written: ${message}`, 1);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof UsageError) fail(error.message, 2);
  else if (error instanceof RefusalError) fail(error.message, 1);
  else throw error;
}
