// How our built server grows with players, rooms, rounds and speed. Name parts to run only those.
import { createRoom, joinRoom } from '../../client/sdk/index.ts';
import { makePuzzle, solverFor } from '../../shared/index.ts';
import { startPostgres } from '../support/postgres.ts';
import {
  type Contender,
  connect,
  cpuMsOf,
  measure,
  middle,
  OBEDIENT,
  ratio,
  serve,
  tell,
  WINDOW_MS,
} from './contenders.ts';
import { type Figure, reportParts } from './report.ts';

const OURS: Contender = { client: 'ours' };
const friends = (rooms: number, movesPerSecond: number) => ({ rooms, players: 4, viewers: 0, movesPerSecond });

async function crowd(name: string, contender: Contender, targets: boolean): Promise<Figure[]> {
  const [runs] = await measure([[contender, friends(500, 5)]]);
  return [
    {
      name: `${name}: moves a second`,
      value: middle(runs, 'movesPerSecond'),
      unit: '/s',
      atLeast: targets ? 9900 : undefined,
    },
    { name: `${name}: delivered`, value: 100 * middle(runs, 'delivered'), unit: '%', atLeast: 100 },
    {
      name: `${name}: p99, my move confirmed`,
      value: middle(runs, 'ownMs'),
      unit: 'ms',
      atMost: targets ? 150 : undefined,
    },
    { name: `${name}: share of the core`, value: 100 * middle(runs, 'cpuShare'), unit: '%' },
    { name: `${name}: memory`, value: middle(runs, 'memoryMb'), unit: 'MB' },
  ];
}

/** What the estimate for a large site rests on: a commit of one room, and a node's fair share of players. */
async function onPostgres(): Promise<Figure[]> {
  const postgres = await startPostgres({ durable: true });
  const node = async (): Promise<Contender> => ({
    client: 'ours',
    args: ['--database-url', await postgres.newDatabase()],
    async count(url) {
      const metrics = await (await fetch(`${url}/metrics`)).text();
      const commits = Number(/^hanoi_commit_seconds_count (\d+)/m.exec(metrics)[1]);
      return { commits, databaseMs: cpuMsOf(postgres.pid()) };
    },
  });
  try {
    const figures = await crowd('2,000 players on PostgreSQL', await node(), false);
    for (const [name, workload] of [
      ['one room', friends(1, 5)],
      ['4,000 players at a move a second', friends(1000, 1)],
    ] as const) {
      const [runs] = await measure([[await node(), workload]]);
      const [commits, databaseMs] = [middle(runs, 'commits'), middle(runs, 'databaseMs')];
      figures.push(
        { name: `${name}: p99, my move confirmed`, value: middle(runs, 'ownMs'), unit: 'ms' },
        { name: `${name}: the node's share of a core`, value: 100 * middle(runs, 'cpuShare'), unit: '%' },
        { name: `${name}: the node's memory`, value: middle(runs, 'memoryMb'), unit: 'MB' },
        { name: `${name}: commits a second`, value: (1000 * commits) / WINDOW_MS, unit: '/s' },
        { name: `${name}: PostgreSQL's CPU a commit`, value: databaseMs / commits, unit: 'ms' },
      );
    }
    return figures;
  } finally {
    await postgres.stop();
  }
}

async function idleConnection(workload: ReturnType<typeof friends>) {
  const server = await serve(OBEDIENT);
  try {
    // What the first connections cost, in compiled code and a grown heap, is paid once.
    const warmUp = await connect(OBEDIENT, server, friends(250, 0));
    await tell(server, 'collect');
    const before = server.memoryMb();
    const load = await connect(OBEDIENT, server, workload);
    await tell(server, 'collect');
    await tell(server, 'collect');
    const kbEach = (server.memoryMb() - before) / 10;
    await Promise.all([load.stop(), warmUp.stop()]);
    return kbEach;
  } finally {
    await server.stop();
  }
}

/** The CPU of a room's last hundred rounds of a thousand, over that of its first hundred. */
async function ageing() {
  const server = await serve(OBEDIENT);
  const puzzle = makePuzzle({ disks: 3 });
  const moves = [...(await solverFor(puzzle)).moves()];
  async function roomPlaying() {
    const host = await createRoom(server.url);
    const racers = [host, await joinRoom(server.url, host.code)];
    async function play(rounds: number) {
      const before = server.cpuMs();
      for (let round = 0; round < rounds; round++) {
        await host.start(puzzle);
        await tell(server, 3000);
        await host.setReady(false);
        await Promise.all(racers.map((racer) => racer.until((state) => state.round?.stage === 'playing')));
        await Promise.all(racers.flatMap((racer) => moves.map((move) => racer.move(...move))));
      }
      return server.cpuMs() - before;
    }
    return { play, close: () => racers.map((racer) => racer.close()) };
  }
  const [old, young] = [await roomPlaying(), await roomPlaying()];
  await old.play(900);
  // In turns, so that neither gains from warm code or a quiet moment.
  const cpu = { old: 0, young: 0 };
  for (let turn = 0; turn < 10; turn++) {
    cpu.old += await old.play(10);
    cpu.young += await young.play(10);
  }
  for (const room of [old, young]) room.close();
  await server.stop();
  return cpu.old / cpu.young;
}

const PARTS: Record<string, () => Promise<Figure[]>> = {
  crowd: () => crowd('2,000 players on one core', OURS, true),
  postgres: onPostgres,
  async idle() {
    const shapes = {
      'viewers of 10 rooms': { ...friends(10, 0), players: 1, viewers: 999 },
      'players in 2,500 rooms': friends(2500, 0),
    };
    const figures: Figure[] = [];
    for (const [shape, workload] of Object.entries(shapes)) {
      const value = await idleConnection(workload);
      figures.push({ name: `10,000 idle ${shape}: memory each`, value, unit: 'KB', atMost: 25 });
    }
    return figures;
  },
  async rooms() {
    const pairs = await measure([friends(1000, 0.5), friends(100, 5)].map((workload) => [OURS, workload]));
    return [
      {
        name: 'ten times the rooms, the same moves: CPU',
        value: ratio(pairs, 'cpuUs'),
        unit: '×',
        atMost: 1.5,
      },
    ];
  },
  rounds: async () => [
    { name: "a room's rounds 901 to 1,000 ÷ another's first 100: CPU", value: await ageing(), unit: '×', atMost: 1.1 },
  ],
  async run() {
    const watched = (speed: number) => ({
      ...friends(1, 0),
      players: 1,
      viewers: 1000,
      commands: [
        { type: 'present', puzzle: { disks: 64 } },
        { type: 'playback', playing: true, speed },
      ],
    });
    const pairs = await measure([1, 1_000_000].map((speed) => [OURS, watched(speed)]));
    return ['1 move', '1,000,000 moves'].flatMap((speed, index) => [
      {
        name: `a run at ${speed} a second, 1,000 viewers: share of the core`,
        value: 100 * middle(pairs[index], 'cpuShare'),
        unit: '%',
        atMost: index ? 100 * middle(pairs[0], 'cpuShare') + 0.5 : undefined,
      },
      { name: `a run at ${speed} a second, 1,000 viewers: bytes out`, value: middle(pairs[index], 'bytes'), unit: 'B' },
    ]);
  },
};

await reportParts(PARTS);
