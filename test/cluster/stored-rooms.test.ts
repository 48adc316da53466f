import { afterAll, describe, expect } from 'vitest';
import { startServer } from '../../server/index.ts';
import { RELEASES, SECOND_FORMAT } from '../promises/releases.ts';
import { testStoredRooms } from '../promises/stored-rooms.ts';
import { query, startPostgres } from '../support/postgres.ts';
import { SERVER, startNode } from '../support/processes.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());

/** A node goes by its database's clock, so that is the one to set. It holds for connections made afterwards. */
function setClock(databaseUrl: string, time: number) {
  return query(
    databaseUrl,
    `create or replace function public.clock_timestamp() returns timestamptz language sql
       as $$ select pg_catalog.clock_timestamp() + interval '${time - Date.now()} milliseconds' $$;
     alter database ${new URL(databaseUrl).pathname.slice(1)} set search_path = public, pg_catalog`,
  );
}

describe.each([...RELEASES, SECOND_FORMAT])('the rooms of $commit, copied to PostgreSQL', (release) =>
  testStoredRooms(release, async (data) => {
    const databaseUrl = await postgres.newDatabase();
    const copied = await startNode([SERVER, 'copy-to-postgres', '--data', data, '--database-url', databaseUrl]).ended;
    expect(copied).toEqual({ code: 0, stdout: `Copied ${release.rooms().length} rooms.\n`, stderr: '' });
    return async (time) => {
      await setClock(databaseUrl, time);
      return startServer({ databaseUrl, host: '127.0.0.1', port: 0 });
    };
  }),
);
