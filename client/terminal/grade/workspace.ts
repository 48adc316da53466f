import { setMaxListeners } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';

/** A temporary folder, and the signal that ends the programs in it. However the command ends, both are dealt with. */
export interface Workspace {
  readonly folder: string;
  readonly signal: AbortSignal;
  /** Ends the programs now. */
  stop(): void;
}

export function openWorkspace(): Workspace {
  const stopped = new AbortController();
  setMaxListeners(0, stopped.signal);
  // Ctrl-C does not reach the programs, which are in process groups of their own.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
    process.on(name, () => process.exit(128 + constants.signals[name]));
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hanoi-grade-')));
  process.on('exit', () => {
    stopped.abort();
    remove(folder);
  });
  return { folder, signal: stopped.signal, stop: () => stopped.abort() };
}

export function remove(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // A program has locked something in it, which is no reason to lose the grades.
  }
}
