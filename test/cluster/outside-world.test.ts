import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { createRoom, watchRoom } from '../../client/sdk/index.ts';
import { Journal } from '../../server/storage/journal.ts';
import { openPostgres } from '../../server/storage/postgres.ts';
import { startCluster } from '../support/cluster.ts';
import { runServer, scratchFolder } from '../support/command.ts';
import { startLink } from '../support/link.ts';
import { query, startPostgres } from '../support/postgres.ts';
import { eventually, listening, start } from '../support/processes.ts';
import { kept } from '../support/rooms.ts';

const postgres = await startPostgres();
afterAll(() => postgres.stop());

const serve = (databaseUrl: string) => runServer(scratchFolder(), ['--port', '0', '--database-url', databaseUrl]);

test('connections to PostgreSQL that go silent are replaced, and play goes on', async () => {
  const database = new URL(await postgres.newDatabase());
  const link = await startLink(database.href);
  database.port = new URL(link.url).port;
  const { url, output } = await serve(database.href);
  const host = await kept(createRoom(url));

  link.goDead();
  link.revive();
  const renamed = host.rename('Still Here').catch(() => {});
  await eventually(() => output.stderr.includes('the lease is being renewed again'), 15_000);
  await renamed;
  await host.rename('And Again');
  expect((await kept(watchRoom(url, host.code))).state.players[0].name).toBe('And Again');
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
});

test('the trial write takes real room in a database that compresses', async () => {
  const url = await postgres.newDatabase();
  const database = await openPostgres(url);
  onTestFinished(() => database.close());
  await new Journal(database).probe();
  const [{ size }] = await query(url, "select pg_total_relation_size('probes') as size");
  expect(Number(size)).toBeGreaterThan(256 * 1024);
});

// Debian's sh stays between npm and the server, and bash gives its place to the server.
test.each(['sh', 'bash'])('under npm start and %s, one signal to the group hands rooms over gently', async (shell) => {
  const database = await postgres.newDatabase();
  const flags = ['--host', '127.0.0.1', '--port', '0', '--database-url', database];
  const npm = start('npm', ['start', `--script-shell=${shell}`, '--', ...flags], { detached: true });
  const signalGroup = (signal: string) => process.kill(-npm.child.pid, signal);
  let ended = false;
  npm.ended.then(() => (ended = true));
  onTestFinished(() => void (ended || signalGroup('SIGKILL')));
  const [{ url }] = await Promise.all([listening(npm), serve(database)]);

  // The last room's turn comes 10 ms later for each of these viewers.
  const crowded = await kept(createRoom(url));
  await Promise.all(Array.from({ length: 150 }, () => kept(watchRoom(url, crowded.code))));
  const last = await kept(createRoom(url));
  signalGroup('SIGTERM');
  await eventually(() => crowded.connection !== 'connected');
  await pause(600);
  expect(last.connection).toBe('connected');
  await npm.ended;
  expect(npm.output.stderr.match(/"stopping"/g)).toHaveLength(1);
});

test("nginx's recipe hides the metrics, and logs a failure without its room's code", async () => {
  const cluster = await startCluster(await postgres.newDatabase(), 1);
  onTestFinished(() => cluster.stop());
  const { code } = await kept(createRoom(cluster.url));
  for (const path of ['metrics', 'Metrics/', 'hanoi/metrics?x'])
    expect((await fetch(`${cluster.url}/${path}`)).status).toBe(404);

  await cluster.nodes[0].stop();
  for (const path of [`r/${code}`, `api/rooms/${code}`, `socket.io/?room=${code}`])
    expect((await fetch(`${cluster.url}/${path}`)).status).toBe(502);
  expect(cluster.logged()).not.toContain(code);
  await eventually(() => cluster.logged().includes(`502 from 127.0.0.1:${cluster.nodes[0].port}`));
});
