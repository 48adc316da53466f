// The operator's way to be rid of rooms, even ones whose stored data is damaged.
import { mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Kysely, type RawBuilder, sql } from 'kysely';
import type { Config } from '../config.ts';
import { StartupError } from '../errors.ts';
import { Journal } from './journal.ts';
import { openPostgres } from './postgres.ts';
import { DATA_TABLES, isCorruption, type Tables } from './schema.ts';
import { DATABASE_FILE, openExistingSqlite, openSqlite } from './sqlite.ts';

/** Where a room's rows cannot be deleted, the other rooms are copied to a new SQLite file. Resolves to the old one's path. */
export async function deleteRooms(
  { data, databaseUrl }: Config,
  codes: readonly string[],
): Promise<string | undefined> {
  const database = await (databaseUrl ? openPostgres(databaseUrl) : openExistingSqlite(data));
  let folder: string;
  try {
    const journal = new Journal(database);
    for (const code of codes) {
      if (!(await journal.has(code))) throw new StartupError(`There is no room ${code}. Nothing has been changed.`);
    }
    await journal.salvage();
    // SQLite cannot delete a row that lies on a damaged page.
    if (await succeeds(journal.delete(codes).then(() => journal.scrub()))) return undefined;
    if (databaseUrl) throw new StartupError('PostgreSQL reports damage to its own files. Restore a backup.');
    folder = await copyWithout(database.db, data, codes);
  } finally {
    await database.close();
  }
  const oldFile = resolve(data, `damaged-${Date.now()}.sqlite`);
  renameSync(join(data, DATABASE_FILE), oldFile);
  renameSync(join(folder, DATABASE_FILE), join(data, DATABASE_FILE));
  rmSync(folder, { recursive: true });
  return oldFile;
}

/** Resolves to the folder of the new file. */
async function copyWithout(db: Kysely<Tables>, data: string, codes: readonly string[]): Promise<string> {
  const folder = mkdtempSync(join(data, 'rebuilt-'));
  try {
    await (await openSqlite(folder)).close();
    await sql`pragma foreign_keys = off`.execute(db);
    await sql`attach ${join(folder, DATABASE_FILE)} as fresh`.execute(db);
    const unreadable = new Set<string>();
    for (const table of DATA_TABLES) {
      const copy = (rest: RawBuilder<unknown>): Promise<boolean> =>
        succeeds(sql`insert into fresh.${sql.id(table)} select * from main.${sql.id(table)} ${rest}`.execute(db));
      // The first way gets round a damaged index, and the second round a damaged page of the table.
      if (await copy(sql`not indexed where code not in (${sql.join(codes)})`)) continue;
      for (const { code } of await db.selectFrom('rooms').select('code').where('code', 'not in', codes).execute()) {
        if (!(await copy(sql`where code = ${code}`))) unreadable.add(code);
      }
    }
    if (unreadable.size > 0) {
      const others = [...unreadable].join(' ');
      throw new StartupError(
        `These rooms are damaged too: ${others}. Name them to delete-room, or restore a backup. Nothing has been changed.`,
      );
    }
    await sql`detach fresh`.execute(db);
    return folder;
  } catch (error) {
    rmSync(folder, { recursive: true });
    throw isCorruption(error) ? new StartupError('The file is too damaged to mend. Restore a backup.') : error;
  }
}

async function succeeds(query: Promise<unknown>): Promise<boolean> {
  try {
    await query;
    return true;
  } catch (error) {
    if (isCorruption(error)) return false;
    throw error;
  }
}
