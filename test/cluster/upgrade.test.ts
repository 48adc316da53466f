// Nodes of the first release and of today share one database, as they do during a rolling upgrade.
import { afterAll, expect, test } from 'vitest';
import { createRoom, fetchReplay, joinRoom } from '../../client/sdk/index.ts';
import { makePuzzle } from '../../shared/index.ts';
import { release } from '../promises/releases.ts';
import { oneLine, runNode, SERVER } from '../support/command.ts';
import { query, startPostgres } from '../support/postgres.ts';
import { eventually, listening } from '../support/processes.ts';
import { kept, play, results, seatIn } from '../support/rooms.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());

test('rooms move from an old node to a new one in mid-race, and an old node cannot spoil them', async () => {
  const database = await postgres.newDatabase();
  const first = release('f750e7d');
  const run = (server: string) => runNode([server, '--host', '127.0.0.1', '--port', '0', '--database-url', database]);
  const [leaving, staying] = await Promise.all([listening(run(first.server)), listening(run(first.server))]);
  const [moved, unmoved] = [await kept(createRoom(leaving.url)), await kept(createRoom(staying.url))];
  await moved.start(makePuzzle({ disks: 3 }));
  await moved.until(({ round }) => round.stage === 'playing');
  await play(moved, 3);

  // The new node migrates the database under the old ones, which carry on with their rooms.
  const upgraded = await listening(run(SERVER));
  await unmoved.rename('Still Served');
  moved.close();
  await leaving.stop('SIGTERM');
  const racer = await kept(joinRoom(upgraded.url, moved.code, { token: moved.token }));
  expect(seatIn(racer).moves).toBe(3);
  await play(racer);
  const { round } = await results(racer);
  expect((await fetchReplay(staying.url, round.id)).players).toMatchObject([{ seat: { moves: 7, rank: 1 } }]);

  // With no new node left, the room is refused, and stays as it is until there is one.
  racer.close();
  await upgraded.stop('SIGTERM');
  const stored = () =>
    query(
      database,
      `select snapshot, version from rooms left join journal using (code) where code = '${moved.code}' order by 2`,
    );
  const before = await stored();
  const refused = joinRoom(staying.url, moved.code, { token: moved.token, timeoutMs: 1500 });
  await expect(refused).rejects.toMatchObject({ code: 'internal' });
  await unmoved.rename('Still Served Now');
  expect(await stored()).toEqual(before);
  expect(await run(first.server).ended).toEqual(oneLine('newer Hanoi Live'));

  const { url } = await listening(run(SERVER));
  await eventually(
    async () => (await query(database, `select node from owners where code = '${moved.code}'`))[0].node === null,
  );
  expect(seatIn(await kept(joinRoom(url, moved.code, { token: moved.token }))).rank).toBe(1);
});
