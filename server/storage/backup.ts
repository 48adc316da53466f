import { join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { StartupError } from '../errors.ts';
import { DATABASE_FILE } from './sqlite.ts';

/** Writes the data as it stood at one instant to a new file, while a server may go on using it. */
export function backUp(dataFolder: string, file: string): void {
  const source = resolve(join(dataFolder, DATABASE_FILE));
  let database: Sqlite.Database | undefined;
  try {
    database = new Sqlite(source, { readonly: true, fileMustExist: true });
    database.prepare('VACUUM INTO ?').run(resolve(file));
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new StartupError(`Cannot back ${source} up to ${file} (${cause}).`, { cause: error });
  } finally {
    database?.close();
  }
}
