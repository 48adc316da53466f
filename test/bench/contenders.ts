// Running servers on one core and their load on another. It needs Linux, for taskset and /proc.
import { on, once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { listening, ROOT, SERVER, start } from '../support/processes.ts';

import { median } from './report.ts';

const PEERS = join(import.meta.dirname, 'peers');
const WINDOWS = 3;
export const WINDOW_MS = 5000;

export interface Workload {
  rooms: number;
  players: number;
  viewers: number;
  /** Of each player. */
  movesPerSecond: number;
  /** For the first room's host to send. */
  commands?: object[];
}

export interface Contender {
  client: 'ours' | 'colyseus' | 'whole-room' | 'floor';
  /** For Node, before the script. */
  options?: string[];
  args?: string[];
  /** Running totals, of which each window reports its own share. */
  count?(url: string): Promise<Record<string, number>>;
}

const onCore = (core: number, args: string[]) =>
  start('taskset', ['-c', `${core}`, process.execPath, ...args], {
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    env: { ...process.env, DATABASE_URL: '' },
  });

/** Of all its threads, and of its children, whether they still run or not. */
export function cpuMsOf(pid: number | string) {
  const read = (file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8').trim().split(' ').filter(Boolean);
  const threads = readdirSync(`/proc/${pid}/task`).map((task) => Number(read(`task/${task}/schedstat`)[0]) / 1e6);
  const ended = read('stat')
    .slice(15, 17)
    .map((ticks) => Number(ticks) * 10);
  return [...threads, ...ended, ...read(`task/${pid}/children`).map(cpuMsOf)].reduce((sum, ms) => sum + ms);
}

export async function serve({ client, options = [], args = [] }: Contender) {
  // Beside the checkout, since the temporary folder may be in memory, where a commit costs nothing.
  const data = mkdtempSync(join(ROOT, '.bench-data-'));
  const script =
    client === 'ours'
      ? [SERVER, '--host', '127.0.0.1', '--port', '0', '--trust-proxy', '--data', data]
      : [join(PEERS, `${client}-server.js`)];
  const server = await listening(onCore(0, [...options, ...script, ...args]));
  const proc = `/proc/${server.child.pid}`;
  return {
    ...server,
    cpuMs: () => cpuMsOf(server.child.pid),
    memoryMb: () => Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`${proc}/status`, 'utf8'))[1]) / 1000,
    async stop() {
      await server.stop();
      rmSync(data, { recursive: true });
    },
  };
}

export type Served = Awaited<ReturnType<typeof serve>>;

export const OBEDIENT: Contender = {
  client: 'ours',
  options: ['--expose-gc', '--import', join(import.meta.dirname, 'obey.js')],
};

/** A number puts its clock forward. `turns` resolves to its longest turn since it was last asked, in milliseconds. */
export async function tell({ child }: Served, order: number | 'collect' | 'turns'): Promise<number> {
  child.send(order);
  return (await once(child, 'message'))[0];
}

/** Resolves once everyone is in, and their rounds have begun. */
export async function connect({ client }: Contender, { url }: Served, workload: Workload) {
  const load = onCore(1, [join(PEERS, 'load.js'), JSON.stringify({ client, url, readers: 10, ...workload })]);
  const messages = on(load.child, 'message');
  const failure = load.ended.then(({ stderr }) => new Error(`The load ended early: ${stderr}`));
  async function next() {
    const heard = await Promise.race([messages.next(), failure]);
    if (heard instanceof Error) throw heard;
    return heard.value[0];
  }
  await next();
  return { ...load, next };
}

/** Runs the contenders at the same time, each with its own load. Each gets a result for each window. */
export async function measure(entries: [Contender, Workload][]) {
  const servers = await Promise.all(entries.map(([contender]) => serve(contender)));
  const loads = [];
  try {
    await Promise.all(
      entries.map(
        async ([contender, workload], index) => (loads[index] = await connect(contender, servers[index], workload)),
      ),
    );
    const results = loads.map(async (load, index) => {
      const [server, [contender, workload]] = [servers[index], entries[index]];
      load.child.send({ windows: WINDOWS, windowMs: WINDOW_MS, commands: workload.commands });
      const marks = [];
      while (marks.length <= WINDOWS) {
        await load.next();
        marks.push({ cpuMs: server.cpuMs(), memoryMb: server.memoryMb(), counts: await contender.count?.(server.url) });
      }
      const asked = (workload.rooms * workload.players * workload.movesPerSecond * WINDOW_MS) / 1000;
      return (await load.next()).map(({ moves, ...seen }, window) => {
        const cpuMs = marks[window + 1].cpuMs - marks[window].cpuMs;
        const counts = Object.entries<number>(marks[window].counts ?? {});
        return {
          ...seen,
          ...Object.fromEntries(counts.map(([name, before]) => [name, marks[window + 1].counts[name] - before])),
          memoryMb: marks[window + 1].memoryMb,
          cpuShare: cpuMs / WINDOW_MS,
          cpuUs: (cpuMs * 1000) / moves,
          bytesPerMove: seen.bytes / moves,
          movesPerSecond: (moves * 1000) / WINDOW_MS,
          // Two players' random gaps do not average out, so a small workload is allowed more slack.
          saturated: seen.delivered < 1 || moves < asked - 0.02 * asked - 3 * Math.sqrt(asked),
        };
      });
    });
    return await Promise.all(results);
  } finally {
    await Promise.all([...loads, ...servers].map((each) => each?.stop()));
  }
}

export type Result = Awaited<ReturnType<typeof measure>>[0][0];

export const middle = (results: Result[], key: keyof Result) =>
  median(results.map((result) => result[key] ?? Number.NaN));

/** Window by window, so that whatever disturbed the machine disturbed both. */
export const ratio = ([first, second]: Result[][], key: keyof Result) =>
  median(first.map((result, window) => result[key] / second[window][key]));
