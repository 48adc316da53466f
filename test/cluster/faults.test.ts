import { expect, onTestFinished, test } from 'vitest';
import { startCluster } from '../support/cluster.ts';
import { freezeNode, killNode, restartDatabase, restartInTurn, startLoad } from '../support/faults.ts';
import { startPostgres } from '../support/postgres.ts';

test('no confirmed move is lost or doubled as nodes die, freeze, come and go, and the database restarts', {
  timeout: 240_000,
}, async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.stop());
  const cluster = await startCluster(await postgres.newDatabase(), 2);
  onTestFinished(() => cluster.stop());

  // Once every node has kept nginx waiting, it must still try them.
  for (const { child } of cluster.nodes) child.kill('SIGSTOP');
  expect((await fetch(`${cluster.url}/healthz`)).status).toBe(504);
  for (const { child } of cluster.nodes) child.kill('SIGCONT');
  expect((await fetch(`${cluster.url}/api/addresses`)).status).toBe(200);

  const load = await startLoad(cluster, 12);
  onTestFinished(() => load.stop());

  await freezeNode(cluster, load);
  await killNode(cluster, load);
  await load.during(() => cluster.grow());
  await restartInTurn(cluster, load);
  await restartDatabase(postgres, cluster, load);
  expect(await load.verify()).toBeGreaterThan(1000);
  expect([...load.problems]).toEqual(expect.arrayContaining(['restarting', 'storage-unavailable']));
});
