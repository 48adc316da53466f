// Our built server beside three others that play the same game. Name workloads to run only those.
import { type Contender, measure, middle, type Result, ratio, type Workload } from './contenders.ts';
import { type Figure, reportParts } from './report.ts';

const room = (rooms: number, players: number, viewers: number): Workload => ({
  rooms,
  players,
  viewers,
  movesPerSecond: 5,
});
const WORKLOADS = {
  friends: { workload: room(100, 4, 0), cpu: 1, bytes: 1.6, ownMs: 75, rivalsMs: 75 },
  'lecture-100': { workload: room(1, 100, 1), cpu: 0.85, bytes: 0.4, ownMs: 300, rivalsMs: 300, viewersMs: 100 },
  'lecture-300': { workload: room(1, 300, 1), cpu: 0.75, bytes: 0.3, ownMs: 300, rivalsMs: 300, viewersMs: 100 },
  broadcast: { workload: room(1, 2, 1000), cpu: 0.75, bytes: 1.1, ownMs: 75, rivalsMs: 300, viewersMs: 300 },
};
const OURS: Contender = { client: 'ours' };
const DELAYS = { ownMs: 'my move confirmed', rivalsMs: 'seen by rivals', viewersMs: 'seen by viewers' } as const;

function describe(name: string, alone: Result[], targets = {}): Figure[] {
  const delays = Object.entries(DELAYS).map(([key, words]) => ({
    name: `${name}: p99, ${words}`,
    value: middle(alone, key),
    unit: 'ms',
    atMost: targets[key],
  }));
  return [
    { name: `${name}: CPU a move`, value: middle(alone, 'cpuUs'), unit: 'µs' },
    { name: `${name}: bytes out a move`, value: middle(alone, 'bytesPerMove'), unit: 'B' },
    { name: `${name}: memory`, value: middle(alone, 'memoryMb'), unit: 'MB' },
    ...delays.filter(({ value }) => !Number.isNaN(value)),
  ];
}

const keepsUp = (results: Result[]) => results.filter(({ saturated }) => saturated).length * 2 < results.length;
const runAlone = async (contender: Contender, workload: Workload) => (await measure([[contender, workload]]))[0];

async function compare(name: string, { workload, cpu, bytes, ...delays }): Promise<Figure[]> {
  const ours = await runAlone(OURS, workload);
  const figures: Figure[] = [
    { name: `${name}, ours: delivered`, value: 100 * middle(ours, 'delivered'), unit: '%', atLeast: 100 },
    ...describe(`${name}, ours`, ours, delays),
  ];
  // The tick at which our slowest audience is served.
  const matched = workload.players + workload.viewers > 20 ? 250 : undefined;
  const peers: [string, Contender][] = [
    ['Colyseus', { client: 'colyseus' }],
    ...(matched ? [[`Colyseus at ${matched} ms`, { client: 'colyseus', args: [`${matched}`] }]] : []),
    ['whole room', { client: 'whole-room' }],
    ['bare ws', { client: 'floor' }],
  ];
  for (const [peer, contender] of peers) {
    const alone = await runAlone(contender, workload);
    if (!keepsUp(alone)) {
      figures.push({
        name: `${name}, ${peer}: saturated; delivered in time`,
        value: 100 * middle(alone, 'delivered'),
        unit: '%',
      });
      continue;
    }
    const pairs = await measure([OURS, contender].map((each) => [each, workload]));
    const [cpuTarget, bytesTarget] = peer === 'Colyseus' ? [cpu, bytes] : [];
    const crowded = keepsUp(pairs.flat()) ? '' : ' (saturated together)';
    figures.push(
      ...describe(`${name}, ${peer}`, alone),
      { name: `${name}: our CPU ÷ ${peer}${crowded}`, value: ratio(pairs, 'cpuUs'), unit: '×', atMost: cpuTarget },
      {
        name: `${name}: our bytes ÷ ${peer}${crowded}`,
        value: ratio(pairs, 'bytesPerMove'),
        unit: '×',
        atMost: bytesTarget,
      },
    );
  }
  return figures;
}

await reportParts(
  Object.fromEntries(Object.entries(WORKLOADS).map(([name, targets]) => [name, () => compare(name, targets)])),
);
