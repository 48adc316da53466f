// What scripts/freeze-release.ts kept of each release.
import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { RecordedRoom } from '../../scripts/freeze/record.ts';
import type { Client } from '../../scripts/freeze/shown.ts';

const FOLDER = join(import.meta.dirname, '../fixtures/releases');

export function release(commit: string) {
  const read = (file: string) => JSON.parse(readFileSync(join(FOLDER, commit, file), 'utf8'));
  const database = join(FOLDER, commit, 'hanoi.sqlite');
  return {
    commit,
    /** Its `hanoi-live` command, for Node to run. It serves everything but the web app. */
    server: join(FOLDER, commit, 'vendor/server/main.js'),
    /** Its `hanoi-live/client`. */
    client: (): Promise<Client> => import(join(FOLDER, commit, 'vendor/client/index.js')),
    /** Makes an empty folder the release's data folder. */
    copyDataTo(folder: string) {
      copyFileSync(database, join(folder, 'hanoi.sqlite'));
      return folder;
    },
    /** The first column of an answer from its database, as the release left it. */
    select(query: string, ...values: string[]): string[] {
      const copy = new Sqlite(readFileSync(database));
      const column = copy
        .prepare(query)
        .pluck()
        .all(...values);
      copy.close();
      return column;
    },
    rooms: (): RecordedRoom[] => read('rooms.json'),
    offered: () => read('names.json'),
  };
}

export type Release = ReturnType<typeof release>;

export const RELEASES = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => release(name));

/** What scripts/freeze-format.ts kept: a database and its rooms, and no programs. */
export const SECOND_FORMAT = release('../format-2');
