import { expect, test } from 'vitest';
import { watchRoom } from '../../client/sdk/index.ts';
import { makePuzzle, scramble, solverFor } from '../../shared/index.ts';
import { guessSteps, nearestStep } from '../../shared/view/guesses.ts';
import { watchRoom as watchAsReleased } from '../fixtures/releases/f750e7d/vendor/client/index.js';
import { startLink } from '../support/link.ts';
import { setUp } from '../support/rooms.ts';

const twenty = makePuzzle({ disks: 20 });

test('one clock moves the tower on 3, 4 and 5 rods, and seeks anywhere', async () => {
  const { server, create, watch } = await setUp();
  const host = await create();
  await host.present(twenty, { against: [4, 5] });
  expect(host.state.run).toMatchObject({
    length: '1048575',
    against: [
      { rods: 4, length: '289' },
      { rods: 5, length: '111' },
    ],
  });
  await host.playback({ seek: 200 });
  await server.restart();
  const four = await solverFor(makePuzzle({ disks: 20, rods: 4 }));
  expect((await watch(host.code)).runNow().against).toEqual([
    { rods: 4, move: 200n, position: four.positionAt(200) },
    { rods: 5, move: 111n, position: Array(20).fill(4) },
  ]);

  await host.present(makePuzzle({ disks: 64, goal: 1 }), { against: [4] });
  await host.playback({ seek: 2n ** 63n });
  expect(host.runNow().against).toEqual([{ rods: 4, move: 18_433n, position: Array(64).fill(1) }]);
});

test('the speed rises once, when only the slow one is left, and a released client keeps step', async () => {
  const { url, create, keep, skip } = await setUp();
  const host = await create();
  const released = await keep(watchAsReleased(url, host.code));
  await host.present(twenty, { against: [4, 5] });
  await host.playback({ playing: true, speed: 1 });
  const { version } = host.state;
  await skip(280_000);
  expect(host.state).toMatchObject({ version, run: { speed: 1 } });
  await skip(11_000);
  await released.until(({ run }) => run?.speed > 1);
  await host.until(({ run }) => run.speed > 1);
  expect(host.state).toMatchObject({ version: version + 1, run: { speed: 100_000, anchorMove: '290' } });
  expect(released.state.run).toEqual(host.state.run);

  await host.playback({ speed: 2 });
  await skip(5000);
  await host.playback({ playing: false });
  await released.until(({ run }) => !run.playing);
  expect([host.state.run.speed, host.runNow()]).toMatchObject([2, released.runNow()]);
  await host.playback({ seek: 0 });
  expect(host.state.run.speed).toBe(1);
});

test('viewers are counted, and anyone guesses once, even across a lost answer and a restart', async () => {
  const { server, url, create, watch, keep } = await setUp();
  const host = await create();
  const link = await startLink(url);
  const viewer = await keep(watchRoom(link.url, host.code));
  await expect(viewer.guess(5)).rejects.toMatchObject({ code: 'no-run' });
  await host.present(twenty, { against: [4] });
  expect(host.state.run.viewers).toBe(1);
  const late = await watch(host.code);
  await host.until(({ run }) => run.viewers === 2);

  link.goDead({ up: false, down: true });
  const guessing = viewer.guess(1020);
  await host.until(({ run }) => run.guesses.length === 1);
  await server.restart();
  link.revive();
  link.cut();
  await Promise.all([guessing, late.guess(1000n), late.guess(7), host.guess(500_000), host.guess(7)]);
  await expect(late.guess(0)).rejects.toThrow('A guess must be from 1 to 1,048,575 moves.');
  await expect(late.guess(1.5)).rejects.toMatchObject({ code: 'malformed' });
  late.close();
  await host.until(({ run }) => run.viewers === 1);
  expect(host.state.run.guesses).toEqual([
    { moves: '1000', count: 2 },
    { moves: '500000', count: 1 },
  ]);
});

test('guesses fall into few steps, at any size', () => {
  expect(guessSteps(31n).join()).toBe('1,2,3,4,5,6,8,10,12,15,20,25,30,31');
  expect([guessSteps(1n), guessSteps(2n ** 64n - 1n).length]).toEqual([[1n], 191]);
  expect([1n, 7n, 289n, 1_048_575n].map((guess) => nearestStep(guess, 1_048_575n))).toEqual([1n, 8n, 300n, 1_048_575n]);
});

test('what cannot be raced is refused with the reason', async () => {
  const host = await (await setUp()).create();
  for (const [puzzle, options, reason] of [
    [twenty, { against: [3] }, 'more rods than'],
    [twenty, { against: [11] }, 'at most 10'],
    [twenty, { against: [4, 4] }, 'the same number'],
    [makePuzzle({ disks: 4 }), { against: [4], lesson: 'python' }, 'neither a lesson'],
    [makePuzzle({ disks: 4, rule: 'cyclic' }), { against: [4] }, 'classic rule'],
    [scramble({ disks: 5, seed: 'race' }), { against: [4] }, 'a full tower'],
  ] as const) {
    await expect(host.present(puzzle, options)).rejects.toMatchObject({
      code: 'invalid-puzzle',
      message: expect.stringContaining(reason),
    });
  }
  expect(host.state.activity).toBe('lobby');
});
