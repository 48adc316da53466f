import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { type App, startApp } from '../../server/app.ts';
import { type Clock, systemClock } from '../../server/clock.ts';
import { parseConfig, type ServerOptions } from '../../server/config.ts';
import type { Database } from '../../server/storage/schema.ts';
import { openSqlite } from '../../server/storage/sqlite.ts';

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** The real server on loopback, with a data folder of its own unless given one. */
export async function startTestServer({ clock = systemClock, ...options }: ServerOptions & { clock?: Clock } = {}) {
  const data = options.data ?? mkdtempSync(join(tmpdir(), 'hanoi-test-'));
  const logged: string[] = [];
  const log = pino({}, { write: (line: string) => logged.push(line) });
  let port = options.port ?? 0;
  let app: App;
  let database: Database;

  async function start() {
    database = await openSqlite(data);
    app = await startApp(parseConfig({ host: '127.0.0.1', ...options, port, data }), { database, clock, log });
    port = Number(new URL(app.addresses.local).port);
    return app.addresses.local;
  }
  const stop = () => app.close();

  return {
    url: await start(),
    data,
    logged,
    get rooms() {
      return app.rooms;
    },
    get db() {
      return database.db;
    },
    stop,
    /** After `stop`, on the same port and data. */
    start,
    async restart() {
      await stop();
      await start();
    },
    async close() {
      await stop();
      if (!options.data) rmSync(data, { recursive: true, force: true });
    },
  };
}
