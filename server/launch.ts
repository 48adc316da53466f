import type { Server } from 'node:net';
import type { Logger } from 'pino';
import { type App, startApp } from './app.ts';
import { systemClock } from './clock.ts';
import type { Config } from './config.ts';
import { openLog } from './log.ts';

/** Starts the app on a real database and clock. Each database's driver is loaded only if it is used. */
export async function launch(config: Config, log: Logger = openLog(), tunnelPort?: Server): Promise<App> {
  const { databaseUrl, data } = config;
  if (databaseUrl === undefined) {
    const { openSqlite } = await import('./storage/sqlite.ts');
    return startApp(config, { database: await openSqlite(data), clock: systemClock, log, tunnelPort });
  }
  const [{ connectPostgres, openPostgres }, { ClusterNode, LEASE_SILENCE_MS }] = await Promise.all([
    import('./storage/postgres.ts'),
    import('./cluster/node.ts'),
  ]);
  const database = await openPostgres(databaseUrl);
  const node = new ClusterNode({ db: database.db, leaseDb: connectPostgres(databaseUrl, 1, LEASE_SILENCE_MS), log });
  return startApp(config, { database, clock: node.clock, log, node, tunnelPort });
}
