import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, type SqliteDatabase, SqliteDialect } from 'kysely';
import { StartupError } from '../errors.ts';
import { migrate } from './migrations.ts';
import { salvageRecent } from './salvage.ts';
import type { Database, Tables } from './schema.ts';
import { ROWS_PER_STATEMENT } from './tail.ts';

export const DATABASE_FILE = 'hanoi.sqlite';
const CACHED_STATEMENTS = 100 + ROWS_PER_STATEMENT;
const LOCK_FILE = 'server.lock';

/** Opens the data folder for this server alone, and brings it up to date. */
export async function openSqlite(dataFolder: string): Promise<Database> {
  const folder = resolve(dataFolder);
  const opened: Sqlite.Database[] = [];
  const open = (file: string): Sqlite.Database => {
    // Waiting for a lock would hold the event loop, so a busy database counts as a failing one.
    const connection = new Sqlite(join(folder, file), { timeout: 0 });
    opened.unshift(connection);
    return connection;
  };
  const closeFiles = (): void => {
    for (const connection of opened) connection.close();
  };

  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    // The system frees this lock however the process ends. It is a file apart, so that backups can read the data.
    open(LOCK_FILE).exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');

    const database = open(DATABASE_FILE);
    // On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this changes nothing.
    database.exec('PRAGMA fullfsync = ON');
    database.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON',
    );
    const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: withStatementCache(database) }) });
    // Kysely leaves SQLite's migrations outside a transaction, where a crash could leave half of one.
    database.exec('BEGIN IMMEDIATE');
    await migrate(db);
    database.exec('COMMIT');
    return {
      db,
      isShared: false,
      scrub: () =>
        db.connection().execute(async () => database.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0),
      salvage: () => db.connection().execute(async () => salvageRecent(database)),
      async close(): Promise<void> {
        await db.destroy();
        closeFiles();
      },
    };
  } catch (error) {
    closeFiles();
    throw error instanceof StartupError ? error : new StartupError(explain(error, folder), { cause: error });
  }
}

/** For a command that works on data, and must not make an empty folder of a mistyped name. */
export async function openExistingSqlite(dataFolder: string): Promise<Database> {
  if (!existsSync(join(dataFolder, DATABASE_FILE))) {
    throw new StartupError(`There is no ${DATABASE_FILE} in ${resolve(dataFolder)}. Name its folder with --data.`);
  }
  return openSqlite(dataFolder);
}

/** Kysely prepares each query anew, and every tick makes the same few. */
function withStatementCache(database: Sqlite.Database): SqliteDatabase {
  const statements = new Map<string, Sqlite.Statement>();
  return {
    close: () => database.close(),
    prepare(text: string): Sqlite.Statement {
      if (statements.size > CACHED_STATEMENTS) statements.clear();
      const statement = statements.get(text) ?? database.prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

function explain(error: unknown, folder: string): string {
  const message = error instanceof Error ? error.message : String(error);
  if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') {
    return `Another server is using the data folder ${folder}. Stop it, or choose another folder with --data.`;
  }
  if (/bindings file|NODE_MODULE_VERSION/.test(message)) {
    return "SQLite's binary is missing or was built for another Node. Run: npm rebuild better-sqlite3. If npm blocks its script, first run: npm install-scripts approve better-sqlite3";
  }
  return `Cannot use the data folder ${folder} (${message}). Choose another with --data.`;
}
