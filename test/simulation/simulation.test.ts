// The real server and client cores, over a fake clock, network and store.
// HANOI_SEEDS=FIRST-LAST chooses the seeds. With just one, all that the server sent is printed.
import { expect, test, vi } from 'vitest';
import { ACTIVITIES } from '../../shared/room/activities/index.ts';
import { COMMAND_DEFINITIONS } from '../../shared/room/decide.ts';
import { current, simulate } from './simulate.ts';

vi.mock('../../client/sdk/dial.ts', () => ({
  dial: (_destination, { onOpen, onFail }) => current.network.dial(onOpen, onFail),
}));

const [first, last = first] = (process.env.HANOI_SEEDS ?? '1-300').split('-').map(Number);
const BATCH = 100;
const batches = Array.from({ length: Math.ceil((last - first + 1) / BATCH) }, (_, index) => first + index * BATCH);
const covered = new Set<string>();

test.each(batches)(
  'everyone agrees, nothing is lost, no secret is told, and twice is once: from seed %i',
  async (from) => {
    const faults: string[] = [];
    for (let seed = from; seed <= Math.min(last, from + BATCH - 1); seed++) {
      const checks = await simulate(seed);
      if (checks.faults.length > 0) faults.push(`Seed ${seed}: ${checks.faults[0]}`);
      for (const name of checks.covered) covered.add(name);
    }
    expect(faults.join('\n\n')).toBe('');
  },
);

test.runIf(last - first >= 299)('the seeds reach every activity, and every command has an effect', () => {
  const all = [
    ...ACTIVITIES.map(({ name }) => name),
    ...COMMAND_DEFINITIONS.keys(),
    'logs',
    "a viewer's guess",
    'head-starts',
  ];
  expect(all.filter((name) => !covered.has(name))).toEqual([]);
});

test('a seed replays exactly', async () => {
  const transcripts = [];
  for (const seed of [first, first + 1, first]) transcripts.push((await simulate(seed)).transcript.join('\n'));
  if (first === last) console.log(transcripts[0]);
  expect(transcripts[2]).toBe(transcripts[0]);
  expect(transcripts[1]).not.toBe(transcripts[0]);
});
