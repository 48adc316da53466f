import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { StartupError } from '../errors.ts';
import { migrate } from './migrations.ts';
import type { Database, Tables } from './schema.ts';

const CONNECTIONS = 8;
/** Any number that nothing else in the database locks. */
const MIGRATION_LOCK = 0x48616e6f69;

export function connectPostgres(url: string, connections: number): Kysely<Tables> {
  const types = new pg.TypeOverrides();
  // Our bigints are instants in milliseconds, which a number holds.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    application_name: 'hanoi-live',
    max: connections,
    types,
    keepAlive: true,
    connectionTimeoutMillis: 10_000,
    query_timeout: 30_000,
    // A node that freezes in mid-commit holds its rooms' locks, which must not outlast its lease.
    idle_in_transaction_session_timeout: 1600,
  });
  // A broken connection also fails its next query, which is where it is dealt with. Unheard, it would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

export async function openPostgres(url: string): Promise<Database> {
  const db = connectPostgres(url, CONNECTIONS);
  try {
    // Kysely locks the migrations, but not the making of its own tables. Closing the connection frees this lock.
    await db.connection().execute(async (connection) => {
      await sql`select pg_advisory_lock(${MIGRATION_LOCK})`.execute(connection);
      await migrate(db);
      await sql`select pg_advisory_unlock(${MIGRATION_LOCK})`.execute(connection);
    });
  } catch (error) {
    await db.destroy();
    if (error instanceof StartupError) throw error;
    // The URL itself may hold a password.
    const cause = error instanceof Error ? error.message || ('code' in error && error.code) : error;
    throw new StartupError(`Cannot use the database of --database-url (${cause}).`, { cause: error });
  }
  // PostgreSQL reuses the space of deleted rows in its own time, and offers no way to overwrite it.
  return { db, isShared: true, scrub: async () => true, close: () => db.destroy() };
}
