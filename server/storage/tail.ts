// The events since each room's snapshot. Rows filed by room lie on a page each, and SQLite writes whole pages, so a busy
// server's commits are appended to `recent` with no index, and filed once a second as one row for each room.
import { type Kysely, sql } from 'kysely';
import type { Tables, TailRow } from './schema.ts';

// Databases limit the parameters of one statement.
const ROWS_PER_STATEMENT = 1000;
const TABLES = ['journal', 'recent'] as const;

export async function appendRows(
  db: Kysely<Tables>,
  table: (typeof TABLES)[number],
  rows: readonly TailRow[],
): Promise<void> {
  for (let first = 0; first < rows.length; first += ROWS_PER_STATEMENT) {
    await db
      .insertInto(table)
      .values(rows.slice(first, first + ROWS_PER_STATEMENT))
      .execute();
  }
}

/** Only for a database's sole writer, and within a transaction. */
export async function fileRecentRows(db: Kysely<Tables>): Promise<void> {
  await sql`insert into journal (code, version, saved_at, events)
    select code, max(version), max(saved_at), string_agg(events, ${'\n'} order by version) from recent group by code`.execute(
    db,
  );
  await db.deleteFrom('recent').execute();
}

/** Batches of events, oldest first, and when the last was stored. */
export async function readTail(
  db: Kysely<Tables>,
  code: string,
): Promise<{ tail: string[]; savedAt: number | undefined }> {
  const rows = await db
    .selectFrom('journal')
    .selectAll()
    .where('code', '=', code)
    .unionAll(db.selectFrom('recent').selectAll().where('code', '=', code))
    .orderBy('version')
    .execute();
  return { tail: rows.flatMap(({ events }) => events.split('\n')), savedAt: rows.at(-1)?.saved_at };
}

export async function dropTail(db: Kysely<Tables>, code: string): Promise<void> {
  for (const table of TABLES) await db.deleteFrom(table).where('code', '=', code).execute();
}
