import { type Kysely, sql } from 'kysely';
import { StartupError } from '../errors.ts';
import { openPostgres } from './postgres.ts';
import { DATA_TABLES, type Tables } from './schema.ts';
import { openExistingSqlite } from './sqlite.ts';

const ROWS_PER_STEP = 100;

type AnyTables = Record<string, Record<string, unknown> & { rowid: number }>;

/** All or nothing, into a database that has no rooms. Resolves to the number of rooms. */
export async function copyToPostgres(dataFolder: string, url: string): Promise<number> {
  // This takes the folder's lock, so no server can add to what is being copied.
  const source = await openExistingSqlite(dataFolder);
  try {
    const target = await openPostgres(url);
    try {
      return await target.db.transaction().execute((into) => copyTables(source.db, into));
    } finally {
      await target.close();
    }
  } finally {
    await source.close();
  }
}

async function copyTables(from: Kysely<Tables>, into: Kysely<Tables>): Promise<number> {
  if ((await countRooms(into)) > 0) {
    throw new StartupError(
      'That PostgreSQL database already has rooms. Copy into an empty one; nothing has been changed.',
    );
  }
  for (const table of DATA_TABLES) {
    for (let after: number | undefined = 0; after !== undefined; ) {
      const query = sql<
        AnyTables[string]
      >`select rowid, * from ${sql.table(table)} where rowid > ${after} order by rowid limit ${ROWS_PER_STEP}`;
      const rows: AnyTables[string][] = (await query.execute(from)).rows;
      const values = rows.map(({ rowid: _rowid, ...row }) => row);
      if (rows.length > 0) await into.withTables<Record<string, object>>().insertInto(table).values(values).execute();
      after = rows.at(-1)?.rowid;
    }
  }
  return countRooms(into);
}

async function countRooms(db: Kysely<Tables>): Promise<number> {
  return (await db.selectFrom('rooms').select(db.fn.countAll<number>().as('count')).executeTakeFirstOrThrow()).count;
}
