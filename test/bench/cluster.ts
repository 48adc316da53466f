// How long players wait when things befall a cluster of two nodes with 200 clients, all on this one machine.
import { startCluster } from '../support/cluster.ts';
import { freezeNode, killNode, restartDatabase, restartInTurn, startLoad } from '../support/faults.ts';
import { startPostgres } from '../support/postgres.ts';
import { report } from './report.ts';

const REPEATS = 3;
const postgres = await startPostgres({ durable: true });
const worst = { freeze: 0, viewer: 0, kill: 0, grow: 0, rolling: 0, database: 0 };
let moves = 0;
try {
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const cluster = await startCluster(await postgres.newDatabase(), 2);
    const load = await startLoad(cluster, 29);
    try {
      const { waitMs: freeze, viewerMs: viewer } = await freezeNode(cluster, load, 10_000);
      const kill = await killNode(cluster, load);
      const rolling = await restartInTurn(cluster, load);
      const grow = await load.during(() => cluster.grow());
      const database = await restartDatabase(postgres, cluster, load);
      moves += await load.verify();
      for (const [fault, ms] of Object.entries({ freeze, viewer, kill, grow, rolling, database })) {
        worst[fault] = Math.max(worst[fault], ms / 1000);
      }
    } finally {
      load.stop();
      await cluster.stop();
    }
  }
} finally {
  await postgres.stop();
}

report([
  { name: 'kill -9: longest wait', value: worst.kill, unit: 's', atMost: 3 },
  { name: 'frozen for 10 s: longest wait', value: worst.freeze, unit: 's', atMost: 6 },
  { name: 'frozen for 10 s: an idle viewer', value: worst.viewer, unit: 's', atMost: 30 },
  { name: 'rolling restart: longest wait', value: worst.rolling, unit: 's', atMost: 1 },
  { name: 'adding a node: longest wait', value: worst.grow, unit: 's', atMost: 1 },
  { name: 'PostgreSQL crashed and started: longest wait', value: worst.database, unit: 's' },
  { name: 'confirmed moves, none lost or doubled', value: moves, unit: 'moves' },
]);
