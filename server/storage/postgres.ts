import { Socket } from 'node:net';
import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import { StartupError } from '../errors.ts';
import { migrate } from './migrations.ts';
import type { Database, Tables } from './schema.ts';

const CONNECTIONS = 8;
/** The pool closes a connection that is idle for as long, so those that went silent together are gone together. */
const SILENCE_MS = 10_000;
/** A migration may take long, and the other nodes wait for it. */
const MIGRATION_SILENCE_MS = 600_000;
/** Any number that nothing else in the database locks. */
const MIGRATION_LOCK = 0x48616e6f69;

export function connectPostgres(url: string, connections: number, silenceMs = SILENCE_MS): Kysely<Tables> {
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
    idleTimeoutMillis: SILENCE_MS,
    // A node that freezes in mid-commit holds its rooms' locks, which must not outlast its lease.
    idle_in_transaction_session_timeout: 1600,
  });
  // A broken connection also fails its next query, which is where it is dealt with. Unheard, it would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  dropWhenSilent(pool, silenceMs);
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

/** A firewall or a failover can end a connection without a word. pg's `query_timeout` would put it back in the pool. */
function dropWhenSilent(pool: pg.Pool, silenceMs: number): void {
  function allowSilence({ connection: { stream } }: pg.PoolClient, ms: number): void {
    if (stream instanceof Socket) stream.setTimeout(ms);
  }
  pool
    .on('connect', ({ connection: { stream } }) => {
      stream.on('timeout', () => stream.destroy(new Error(`PostgreSQL has not answered for ${silenceMs} ms`)));
    })
    .on('acquire', (client) => allowSilence(client, silenceMs))
    .on('release', (_error, client) => allowSilence(client, 0));
}

export async function openPostgres(url: string): Promise<Database> {
  await migrateInTurn(url);
  const db = connectPostgres(url, CONNECTIONS);
  // PostgreSQL reuses the space of deleted rows in its own time, and offers no way to overwrite it.
  return { db, isShared: true, scrub: async () => true, salvage: async () => false, close: () => db.destroy() };
}

async function migrateInTurn(url: string): Promise<void> {
  const db = connectPostgres(url, CONNECTIONS, MIGRATION_SILENCE_MS);
  try {
    // Kysely locks the migrations, but not the making of its own tables. Closing the connection frees this lock.
    await db.connection().execute(async (connection) => {
      await sql`select pg_advisory_lock(${MIGRATION_LOCK})`.execute(connection);
      await migrate(db);
    });
  } catch (error) {
    throw error instanceof StartupError ? error : new StartupError(explain(error), { cause: error });
  } finally {
    await db.destroy();
  }
}

/** Without the URL, which may hold a password. */
function explain(error: unknown): string {
  const cause = String(error instanceof Error ? error.message || ('code' in error && error.code) : error);
  const advice = /certificate|altnames/.test(cause)
    ? " Unlike psql, this server checks the certificate for sslmode=require too. Add sslrootcert=FILE to the URL, or uselibpqcompat=true for psql's meaning."
    : '';
  return `Cannot use the database of --database-url (${cause}).${advice}`;
}
