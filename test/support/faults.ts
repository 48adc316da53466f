// A cluster under load, and what can befall it. The tests check that nothing is lost, and the benchmark how long it takes.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { createRoom, joinRoom, parseLog, type Room, watchRoom } from '../../client/sdk/index.ts';
import { makePuzzle, solverFor } from '../../shared/index.ts';
import type { Cluster } from './cluster.ts';
import type { startPostgres } from './postgres.ts';
import { eventually } from './processes.ts';

const MOVE_GAP_MS = 200;
const puzzle = makePuzzle({ disks: 12 });
const solution = [...(await solverFor(puzzle)).moves()];

/** Rooms of four who make five moves a second, each with a viewer, and as many rooms in which nothing happens. */
export async function startLoad({ url }: Cluster, roomCount: number) {
  const times = <Value>(count: number, make: () => Promise<Value>) => Promise.all(Array.from({ length: count }, make));
  const hosts = await times(roomCount, () => createRoom(url));
  const guests = (await Promise.all(hosts.map(({ code }) => times(3, () => joinRoom(url, code))))).flat();
  const viewers = await Promise.all(hosts.map(({ code }) => watchRoom(url, code)));
  const idleHosts = await times(roomCount, () => createRoom(url));
  const idlers = await Promise.all(idleHosts.map(({ code }) => watchRoom(url, code)));
  const racers = [...hosts, ...guests];
  const everyone = [...racers, ...viewers, ...idleHosts, ...idlers];
  await Promise.all(hosts.map((host) => host.start(puzzle)));
  await Promise.all(racers.map((racer) => racer.until(({ round }) => round?.stage === 'playing')));

  const wrongs: string[] = [];
  const problems = new Set<string>();
  for (const room of [...racers, ...viewers]) {
    const logs = new Map<string, string>();
    room.subscribe(({ players }) => {
      if (room.problem) problems.add(room.problem.code);
      for (const { id, seat: { log } = {} } of players) {
        if (log === undefined) continue;
        if (!log.startsWith(logs.get(id) ?? '')) wrongs.push(`${room.code} was shown two histories of player ${id}`);
        logs.set(id, log);
      }
    });
  }

  const unconfirmed = new Set<Promise<void>>();
  let longestWaitMs = 0;
  let confirmed = 0;
  function move(racer: Room) {
    const madeAt = performance.now();
    const request = racer
      .move(...solution[racer.moveCount])
      .then(() => {
        confirmed++;
        longestWaitMs = Math.max(longestWaitMs, performance.now() - madeAt);
      })
      .catch((error) => void wrongs.push(`${racer.code}: ${error.message}`))
      .finally(() => unconfirmed.delete(request));
    unconfirmed.add(request);
  }
  const GROUPS = 10;
  let beat = 0;
  const timer = setInterval(() => {
    beat++;
    for (const [index, racer] of racers.entries()) if (index % GROUPS === beat % GROUPS) move(racer);
  }, MOVE_GAP_MS / GROUPS);

  /** Resolves once all moves made so far are confirmed, and some more after them. */
  async function settle() {
    await Promise.all(unconfirmed);
    const target = confirmed + 2 * racers.length;
    await eventually(() => confirmed >= target);
  }

  return {
    hosts,
    idlers,
    idleHosts,
    problems,
    settle,
    /** Resolves to the longest that any move waited for its confirmation. */
    async during(fault: () => Promise<unknown>) {
      await settle();
      longestWaitMs = 0;
      await fault();
      await settle();
      return longestWaitMs;
    },
    /** Throws unless the database, read afresh, holds every move once, and every viewer was shown just that. */
    async verify() {
      clearInterval(timer);
      await Promise.all(unconfirmed);
      assert.deepEqual(wrongs, []);
      for (const [index, host] of hosts.entries()) {
        await host.end();
        const stored = await (await fetch(`${url}/api/rounds/${host.state.round.id}`)).json();
        const seen = await viewers[index].until(({ round }) => round?.stage === 'results');
        for (const { playerId, moveCount } of racers.filter(({ code }) => code === host.code)) {
          const { log } = stored.players.find(({ id }) => id === playerId).seat;
          assert.equal(seen.players.find(({ id }) => id === playerId).seat.log, log);
          assert.deepEqual(
            parseLog(log).map((logged) => logged.move),
            solution.slice(0, moveCount),
          );
        }
      }
      assert.deepEqual(wrongs, []);
      assert.equal(
        racers.reduce((sum, racer) => sum + racer.moveCount, 0),
        confirmed,
      );
      return confirmed;
    },
    stop() {
      clearInterval(timer);
      for (const room of everyone) room.close();
    },
  };
}

type Load = Awaited<ReturnType<typeof startLoad>>;

export async function killNode(cluster: Cluster, load: Load) {
  const node = await cluster.ownerOf(load.hosts[0].code);
  const waitMs = await load.during(() => node.stop('SIGKILL'));
  await cluster.revive(node);
  return waitMs;
}

/** Freezes a node that has a race and an idle room. With no `forMs`, it wakes as soon as its players have moved on. */
export async function freezeNode(cluster: Cluster, load: Load, forMs = 0) {
  const owners = (rooms: Room[]) => Promise.all(rooms.slice(0, 12).map(({ code }) => cluster.ownerOf(code)));
  const [busy, idle] = [await owners(load.hosts), await owners(load.idlers)];
  const node = busy.find((owner) => idle.includes(owner));
  const [idler, idleHost] = [load.idlers, load.idleHosts].map((rooms) => rooms[idle.indexOf(node)]);
  let viewerBack: Promise<number>;
  const waitMs = await load.during(async () => {
    node.child.kill('SIGSTOP');
    const frozenAt = performance.now();
    const name = `Moved at ${Math.round(frozenAt)}`;
    viewerBack = idler.until(({ players }) => players[0].name === name).then(() => performance.now() - frozenAt);
    await Promise.all([pause(forMs), idleHost.rename(name), pause(MOVE_GAP_MS).then(load.settle)]);
    node.child.kill('SIGCONT');
  });
  await eventually(() => node.output.stderr.includes('the lease was revoked'));
  return { waitMs, viewerMs: await viewerBack };
}

export function restartInTurn(cluster: Cluster, load: Load) {
  return load.during(async () => {
    for (const node of [...cluster.nodes]) {
      assert.equal((await node.stop('SIGTERM')).code, 0);
      // Starting a process takes a core, which on one small machine the others need for the handover.
      await load.settle();
      await cluster.revive(node);
    }
  });
}

export function restartDatabase(postgres: Awaited<ReturnType<typeof startPostgres>>, cluster: Cluster, load: Load) {
  const allAnswer = async (status: number) =>
    (await Promise.all(cluster.nodes.map(({ url }) => fetch(`${url}/healthz`)))).every(
      (answer) => answer.status === status,
    );
  return load.during(async () => {
    await postgres.crash();
    await eventually(async () => load.problems.has('storage-unavailable') && (await allAnswer(503)));
    await postgres.up();
    await eventually(() => allAnswer(200));
  });
}
