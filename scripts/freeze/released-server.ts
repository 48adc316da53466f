import { type ChildProcess, execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** Loaded before the server. Any message stops its clock. */
const STOPPABLE_CLOCK = `
  const now = Date.now;
  let stoppedAt;
  Date.now = () => stoppedAt ?? now();
  process.on('message', () => process.send((stoppedAt = now())));
  process.on('disconnect', () => process.exit());`;

/** A release's server command, on loopback. It keeps its port across restarts. */
export class ReleasedServer {
  url = '';
  readonly #main: string;
  readonly #data: string;
  #child: ChildProcess | undefined;

  constructor(main: string, data: string) {
    this.#main = main;
    this.#data = data;
  }

  start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0';
    const child = fork(this.#main, ['--host', '127.0.0.1', '--port', port, '--data', this.#data], {
      execArgv: ['--import', `data:text/javascript,${encodeURIComponent(STOPPABLE_CLOCK)}`],
      env: {},
      silent: true,
    });
    this.#child = child;
    let output = '';
    return new Promise((resolve, reject) => {
      child.on('close', () => reject(new Error(`The server did not start: ${output}`)));
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on('data', (text) => {
          output += text;
          const url = /On this computer: +(\S+)\n/.exec(output)?.[1];
          if (!url) return;
          this.url = url;
          resolve();
        });
      }
    });
  }

  async stop(): Promise<void> {
    if (this.#child?.kill()) await once(this.#child, 'close');
  }

  /** Until the next start, no countdown ends and no bot moves. Resolves to the time. */
  async stopClock(): Promise<number> {
    if (!this.#child?.send('stop')) throw new Error('The server is not running.');
    const [time] = await once(this.#child, 'message');
    return time;
  }

  snapshotOf(code: string): unknown {
    const database = new Sqlite(join(this.#data, 'hanoi.sqlite'), { readonly: true });
    const snapshot = database.prepare('select snapshot from rooms where code = ?').pluck().get(code);
    database.close();
    return snapshot;
  }

  backUp(file: string): void {
    execFileSync(process.execPath, [this.#main, 'backup', file, '--data', this.#data], { env: {} });
  }
}
