// All rooms share the table `recent`, which has no index, so one damaged page of it would stop every room from loading.
import type Sqlite from 'better-sqlite3';
import { isCorruption, type TailRow } from './schema.ts';

/** More rows than the table ever holds. After so many failures in a row, nothing more of it can be reached. */
const MOST_UNREADABLE_ROWS = 25_000;

/** If the table is damaged, replaces it with the rows that can be read, and returns true. */
export function salvageRecent(database: Sqlite.Database): boolean {
  const next = database.prepare<[number], TailRow & { rowid: number }>(
    'select rowid, * from recent where rowid >= ? order by rowid limit 1',
  );
  const rows: TailRow[] = [];
  let isDamaged = false;
  for (let from = 1, failures = 0; failures < MOST_UNREADABLE_ROWS; ) {
    try {
      const row = next.get(from);
      if (!row) break;
      rows.push(row);
      [from, failures] = [row.rowid + 1, 0];
    } catch (error) {
      if (!isCorruption(error)) throw error;
      [from, failures, isDamaged] = [from + 1, failures + 1, true];
    }
  }
  if (isDamaged) replaceTable(database, rows);
  return isDamaged;
}

/** Dropping a table reads all its pages, so this one is struck from the schema instead. */
function replaceTable(database: Sqlite.Database, rows: readonly TailRow[]): void {
  const definition = database.prepare("select sql from sqlite_schema where name = 'recent'").pluck().get();
  database.unsafeMode(true);
  try {
    database.transaction(() => {
      database.exec("pragma writable_schema = on; delete from sqlite_schema where name = 'recent'");
      database.exec(`pragma writable_schema = reset; ${definition}`);
      const insert = database.prepare('insert into recent values (:code, :version, :saved_at, :events)');
      for (const { code, version, saved_at, events } of rows) insert.run({ code, version, saved_at, events });
    })();
  } finally {
    database.unsafeMode(false);
  }
  // The old table's pages now belong to nothing, and deleting a room would not clear its events from them.
  try {
    database.exec('vacuum');
  } catch (error) {
    // Damage to another table is its own rooms' trouble.
    if (!isCorruption(error)) throw error;
  }
}
