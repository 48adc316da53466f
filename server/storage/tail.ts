// The events since each room's snapshot. Rows filed by room lie on a page each, and SQLite writes whole pages, so a busy
// server's commits are appended to `recent` with no index, and filed now and then as one row for each room.
import { type CompiledQuery, type Kysely, sql } from 'kysely';
import type { Tables, TailRow } from './schema.ts';

const TABLES = ['journal', 'recent'] as const;
/** Gives the order of an insert's parameters. */
const BLANK: TailRow = { code: '', version: 0, saved_at: 0, events: '' };

/** Few enough that every length of statement stays prepared. */
export const ROWS_PER_STATEMENT = 128;

/** Every tick appends, and building its query anew would cost more than running it. */
export class Appender {
  readonly #table: (typeof TABLES)[number];
  /** By their number of rows. */
  readonly #inserts: CompiledQuery[] = [];

  constructor(table: (typeof TABLES)[number]) {
    this.#table = table;
  }

  async append(db: Kysely<Tables>, rows: readonly TailRow[]): Promise<void> {
    for (let first = 0; first < rows.length; first += ROWS_PER_STATEMENT) {
      const part = rows.slice(first, first + ROWS_PER_STATEMENT);
      const insert =
        this.#inserts[part.length] ??
        db
          .insertInto(this.#table)
          .values(part.map(() => BLANK))
          .compile();
      this.#inserts[part.length] = insert;
      const parameters: unknown[] = [];
      for (const { code, version, saved_at, events } of part) parameters.push(code, version, saved_at, events);
      await db.executeQuery({ ...insert, parameters });
    }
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

/** Batches of events, oldest first, with when the last was stored and the room's version then. */
export async function readTail(
  db: Kysely<Tables>,
  code: string,
): Promise<{ tail: string[]; last: TailRow | undefined }> {
  const rows = await db
    .selectFrom('journal')
    .selectAll()
    .where('code', '=', code)
    .unionAll(db.selectFrom('recent').selectAll().where('code', '=', code))
    .orderBy('version')
    .execute();
  return { tail: rows.flatMap(({ events }) => events.split('\n')), last: rows.at(-1) };
}

export async function dropTail(db: Kysely<Tables>, code: string): Promise<void> {
  for (const table of TABLES) await db.deleteFrom(table).where('code', '=', code).execute();
}
