import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { eventually } from './rooms.ts';

export const ROOT = join(import.meta.dirname, '../..');
export const SERVER = join(ROOT, 'dist/server/main.js');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A Node process that ends with the test. */
export function runNode(args: string[], env: Record<string, string> = {}) {
  const child = spawn(process.execPath, args, { cwd: ROOT, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return { child, output, ended };
}

/** The built server command, listening on loopback. */
export async function runServer(data: string, flags: string[] = ['--port', '0']) {
  const running = runNode([SERVER, '--host', '127.0.0.1', '--data', data, ...flags]);
  const printedUrl = () => /On this computer: +(\S+)\n/.exec(running.output.stdout)?.[1];
  await eventually(() => printedUrl() || running.child.exitCode !== null);
  const url = printedUrl();
  if (!url) throw new Error(`The server did not start: ${(await running.ended).stderr}`);
  return { ...running, url, port: new URL(url).port };
}

export const tryToServe = (data: string, flags: string[], env = {}) =>
  runNode([SERVER, '--host', '127.0.0.1', '--data', data, ...flags], env).ended;

/** A command that fails with one line, which holds these words. */
export const oneLine = (words: string) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^.*${words}.*\n$`)),
});
