import { destination, pino } from 'pino';
import { type App, startApp } from './app.ts';
import { systemClock } from './clock.ts';
import type { Config } from './config.ts';
import { openSqlite } from './storage/sqlite.ts';

/** The app in its real surroundings. The log goes to standard error, and leaves standard output to people. */
export async function launch(config: Config): Promise<App> {
  const database = await openSqlite(config.data);
  return startApp(config, { database, clock: systemClock, log: pino(destination({ dest: 2, sync: true })) });
}
