import { destination, type Logger, pino } from 'pino';
import { type App, startApp } from './app.ts';
import { systemClock } from './clock.ts';
import type { Config } from './config.ts';

/** On standard error, which leaves standard output to people. */
export function openLog(): Logger {
  return pino(destination({ dest: 2, sync: true }));
}

/** Starts the app on a real database and clock. Each database's driver is loaded only if it is used. */
export async function launch(config: Config, log: Logger = openLog()): Promise<App> {
  const { databaseUrl, data } = config;
  if (databaseUrl === undefined) {
    const { openSqlite } = await import('./storage/sqlite.ts');
    return startApp(config, { database: await openSqlite(data), clock: systemClock, log });
  }
  const [{ connectPostgres, openPostgres }, { ClusterNode }] = await Promise.all([
    import('./storage/postgres.ts'),
    import('./cluster/node.ts'),
  ]);
  const database = await openPostgres(databaseUrl);
  const node = new ClusterNode({ db: database.db, leaseDb: connectPostgres(databaseUrl, 1), log });
  return startApp(config, { database, clock: node.clock, log, node });
}
