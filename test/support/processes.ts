// Nothing here needs vitest, so benchmarks use it too.
import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');
export const SERVER = join(ROOT, 'dist/server/main.js');

export async function eventually(condition: () => unknown, timeoutMs = 30_000) {
  const deadline = performance.now() + timeoutMs;
  while (!(await condition())) {
    if (performance.now() > deadline) throw new Error(`Still not true: ${condition}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

export function start(program: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, { cwd: ROOT, ...options });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  const stop = (signal: NodeJS.Signals = 'SIGKILL') => {
    child.kill(signal);
    return ended;
  };
  return { child, output, ended, stop };
}

export type Started = ReturnType<typeof start>;

export function startNode(args: string[], env: Record<string, string> = {}) {
  return start(process.execPath, args, { env: { ...process.env, DATABASE_URL: '', ...env } });
}

/** Waits for a server command to print its address. */
export async function listening(running: Started) {
  const printedUrl = () => /On this computer: +(\S+)\n/.exec(running.output.stdout)?.[1];
  await eventually(() => printedUrl() || running.child.exitCode !== null);
  const url = printedUrl();
  if (!url) throw new Error(`The server did not start: ${(await running.ended).stderr}`);
  return { ...running, url, port: new URL(url).port };
}

/** For a program that must be told its port, or must come back on it. It lies below those that the system hands out. */
export async function freePort(): Promise<number> {
  const probe = createServer();
  try {
    await once(probe.listen(10_000 + Math.floor(Math.random() * 20_000), '127.0.0.1'), 'listening');
  } catch {
    return freePort();
  }
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
