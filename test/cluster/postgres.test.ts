import { sql } from 'kysely';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { createRoom, fetchReplay, joinRoom, watchRoom } from '../../client/sdk/index.ts';
import { claimRoom, otherOwner, releaseRoom, renewLease, takeLease } from '../../server/cluster/leases.ts';
import { parseConfig } from '../../server/config.ts';
import { startServer } from '../../server/index.ts';
import { launch } from '../../server/launch.ts';
import { Journal } from '../../server/storage/journal.ts';
import { connectPostgres, openPostgres } from '../../server/storage/postgres.ts';
import { makePuzzle } from '../../shared/index.ts';
import { startCluster } from '../support/cluster.ts';
import { oneLine, runNode, scratchFolder, tryToServe } from '../support/command.ts';
import { testJournal } from '../support/journal-contract.ts';
import { query, startPostgres } from '../support/postgres.ts';
import { eventually, SERVER } from '../support/processes.ts';
import { startProxy } from '../support/proxy.ts';
import { kept, play, results, setUp } from '../support/rooms.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());
const two = makePuzzle({ disks: 2 });

describe('the journal', () => testJournal(async () => openPostgres(await postgres.newDatabase())));

test('nodes that start together migrate once, and refuse newer data or a wrong URL in one line', async () => {
  const url = await postgres.newDatabase();
  for (const database of await Promise.all(Array.from({ length: 8 }, () => openPostgres(url)))) await database.close();
  expect(await query(url, 'select name from hanoi_migrations')).toEqual([
    { name: '0001-rooms' },
    { name: '0002-format-2' },
  ]);
  await query(url, "insert into hanoi_migrations values ('9999-later', '2099-01-01')");
  const serve = (databaseUrl: string) => tryToServe(scratchFolder(), ['--port', '0', '--database-url', databaseUrl]);
  const [newer, missing] = await Promise.all([serve(url), serve(`${url.replace('@', ':secret@')}x`)]);
  expect([newer, missing]).toEqual([oneLine('newer Hanoi Live'), oneLine('does not exist')]);
  expect(missing.stderr).not.toContain('secret');
});

test('of nodes that claim a room together one gets it, and keeps it until its lease lapses or its connection ends', async () => {
  const url = await postgres.newDatabase();
  const database = await openPostgres(url);
  onTestFinished(() => database.close());
  const { db } = database;
  await new Journal(database).create('A', 'creator', { text: '', unused: true }, 0);
  const ids = ['a', 'b', 'c', 'd', 'e', 'f'];
  const leaseDbs = new Map(ids.map((id) => [id, connectPostgres(url, 1)]));
  onTestFinished(() => Promise.all([...leaseDbs.values()].map((leaseDb) => leaseDb.destroy())));
  for (const [id, leaseDb] of leaseDbs) await takeLease(leaseDb, id, `address of ${id}`);
  await sql`update nodes set expires_at = expires_at + 3600000`.execute(db);
  async function scramble(among: string[]) {
    const epochs = await Promise.all(among.map((id) => claimRoom(db, 'A', id)));
    return among.flatMap((id, index) => (epochs[index] ? [{ id, epoch: epochs[index] }] : []));
  }
  const [first, ...others] = await scramble(ids);
  const rest = ids.filter((id) => id !== first.id);
  expect([first.epoch, others, await scramble(rest)]).toEqual([1, [], []]);
  expect([await otherOwner(db, 'A', rest[0]), await otherOwner(db, 'A', first.id)]).toEqual([
    `address of ${first.id}`,
    undefined,
  ]);

  await db.updateTable('nodes').set({ expires_at: 0 }).where('id', '=', first.id).execute();
  const heirs = await scramble(rest);
  expect(heirs).toEqual([{ id: expect.any(String), epoch: 2 }]);
  await releaseRoom(db, 'A', first.epoch);
  expect([await renewLease(db, first.id), await claimRoom(db, 'A', first.id)]).toEqual([undefined, undefined]);
  expect(await otherOwner(db, 'A', first.id)).toBeDefined();

  await leaseDbs.get(heirs[0].id).destroy();
  await eventually(async () => (await otherOwner(db, 'A', first.id)) === undefined);
  expect(await scramble(rest.filter((id) => id !== heirs[0].id))).toEqual([{ id: expect.any(String), epoch: 3 }]);
});

test('a node that has lost a room unawares confirms nothing more of its own, and the player carries on', async () => {
  const databaseUrl = await postgres.newDatabase();
  const server = await startServer({ databaseUrl, port: 0, host: '127.0.0.1' });
  onTestFinished(() => server.close());
  const host = await kept(createRoom(server.url));
  const problems = new Set();
  host.subscribe(() => problems.add(host.problem?.code));
  await query(databaseUrl, 'update owners set epoch = epoch + 1');
  await host.rename('After');
  expect(problems).toContain('elsewhere');
  expect(await query(databaseUrl, "select version from journal where events like '%After%'")).toHaveLength(1);
  expect((await fetch(`${server.url}/api/rounds/%00`)).status).toBe(404);
});

test('a room that is let go can be had elsewhere at once, while the others play on where they were', async () => {
  const config = parseConfig({ databaseUrl: await postgres.newDatabase(), port: 0, host: '127.0.0.1' });
  const [leaving, staying] = [await launch(config), await launch(config)];
  onTestFinished(() => Promise.all([leaving.close(), staying.close()]));
  const [gone, last] = await Promise.all([1, 2].map(() => kept(createRoom(leaving.addresses.local))));
  expect([...leaving.rooms.stopLoading().values()]).toEqual([1, 1]);
  leaving.rooms.letGo(gone.code);
  const guest = await kept(joinRoom(staying.addresses.local, gone.code));
  await last.rename('Still here');
  expect([guest.state.players.length, last.connection, leaving.rooms.liveCount]).toEqual([2, 'connected', 1]);

  await leaving.handOver();
  await eventually(() => leaving.rooms.liveCount === 0);
  const health = await fetch(`${leaving.addresses.local}/healthz`);
  expect([health.status, (await health.json()).error.code]).toEqual([503, 'restarting']);
  expect((await kept(watchRoom(staying.addresses.local, last.code))).state.players[0].name).toBe('Still here');
});

test("one command copies a SQLite server's data, whole", async () => {
  const { server, create, join, begin } = await setUp();
  const teacher = await create({ kind: 'class' });
  const pupil = await join(teacher.code);
  await teacher.class.askRealNames(true);
  await pupil.class.giveRealName('Réal');
  await begin(teacher, two);
  await play(pupil);
  await results(teacher);
  await begin(teacher, two);
  await play(pupil, 1);
  for (let count = 0; count < 120; count++) await server.rooms.create({ kind: 'race', tokenHash: `${count}` });
  const report = await teacher.report();
  const databaseUrl = await postgres.newDatabase();
  const copy = () => runNode([SERVER, 'copy-to-postgres', '--data', server.data, '--database-url', databaseUrl]).ended;
  expect(await copy()).toEqual(oneLine('Another server is using'));
  await server.stop();
  expect(await copy()).toEqual({ code: 0, stdout: 'Copied 121 rooms.\n', stderr: '' });
  expect(await copy()).toEqual(oneLine('already has rooms'));

  const moved = await startServer({ databaseUrl, port: 0, host: '127.0.0.1' });
  onTestFinished(() => moved.close());
  const [desk, phone] = await Promise.all(
    [teacher, pupil].map(({ token }) => kept(joinRoom(moved.url, teacher.code, { token }))),
  );
  expect([await desk.report(), phone.position]).toEqual([report, [1, 0]]);
});

test('everything works through the balancer, whichever node has the room', async () => {
  const cluster = await startCluster(await postgres.newDatabase(), 3);
  onTestFinished(() => cluster.stop());
  const { url, nodes } = cluster;
  const polling = await startProxy(() => url, { webSockets: 'refuse' });
  const clocks: number[] = [];

  // Made on the nodes themselves, so that the balancer's hash is wrong for some.
  const visits = [...nodes, ...nodes, ...nodes].map(async (node) => {
    const { code, token } = await kept(createRoom(node.url));
    expect(await cluster.ownerOf(code)).toBe(node);
    const host = await kept(joinRoom(url, code, { token }));
    const [guest, viewer] = await Promise.all([kept(joinRoom(polling.url, code)), kept(watchRoom(url, code))]);
    await host.start(two);
    await Promise.all(
      [host, guest].map((racer) => racer.until(({ round }) => round?.stage === 'playing').then(() => play(racer))),
    );
    const { round, players } = await results(viewer);
    clocks.push(round.startsAt - Date.now());
    expect((await (await fetch(`${url}/api/rooms/${code.toLowerCase()}`)).json()).players).toEqual(players);
    for (const { url: anyNode } of nodes) expect((await fetchReplay(anyNode, round.id)).players).toHaveLength(2);
    expect((await host.reportCsv()).split('\r\n')).toHaveLength(4);
    await expect(guest.delete()).rejects.toMatchObject({ code: 'not-host' });
    await host.delete();
    await eventually(() => [guest, viewer].every(({ problem }) => problem?.code === 'room-deleted'));
    await expect(fetchReplay(url, round.id)).rejects.toMatchObject({ code: 'no-such-round' });
  });
  await Promise.all(visits);
  // The nodes' own clocks are five minutes apart.
  expect(Math.max(...clocks.map(Math.abs))).toBeLessThan(60_000);

  expect((await kept(createRoom(url))).connection).toBe('connected');
  const check = (origin: string) => fetch(`${url}/api/rooms`, { method: 'POST', headers: { Origin: origin } });
  expect([(await check(url)).status, (await check('https://other.example')).status]).toEqual([201, 403]);
  expect([(await fetch(`${url}/r/AAAAAA`)).status, (await fetch(`${url}/metrics`)).status]).toEqual([200, 404]);
});
