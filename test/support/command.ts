import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { listening, SERVER, startNode } from './processes.ts';

export { ROOT, SERVER } from './processes.ts';

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A Node process that ends with the test. */
export function runNode(args: string[], env: Record<string, string> = {}) {
  const running = startNode(args, env);
  onTestFinished(async () => void (await running.stop()));
  return running;
}

/** The built server command, listening on loopback. */
export function runServer(data: string, flags: string[] = ['--port', '0']) {
  return listening(runNode([SERVER, '--host', '127.0.0.1', '--data', data, ...flags]));
}

export const tryToServe = (data: string, flags: string[], env = {}) =>
  runNode([SERVER, '--host', '127.0.0.1', '--data', data, ...flags], env).ended;

/** A command that fails with one line, which holds these words. */
export const oneLine = (words: string) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^.*${words}.*\n$`)),
});
