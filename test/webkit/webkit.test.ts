import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { eventually, setUp } from '../support/rooms.ts';
import { startDeployment } from './deployment.ts';
import { KEYS, useWebKit } from './webkit.ts';

const browser = useWebKit();
const THREE = makePuzzle({ disks: 3 });

const soon = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 20_000 });

/** The column in which each disk is drawn, smallest first. A disk too thin to see has none. */
const drawn = () =>
  browser.evaluate(() => {
    const toy = document.querySelector('.toy')?.getBoundingClientRect();
    return [...document.querySelectorAll('.disk')].map((disk) => {
      const { left, height } = disk.getBoundingClientRect();
      return height > 10 ? Math.round(((left - toy.left) / toy.width) * 60) / 20 : null;
    });
  });

async function tapRods(...rods: number[]) {
  for (const rod of rods) await browser.tap(`.columns button:nth-child(${rod})`);
}

async function raceBegun() {
  // The page then learns that the server's clock has skipped the countdown.
  await browser.evaluate(() => dispatchEvent(new Event('online')));
  await browser.find('.race .columns [aria-disabled="false"]');
}

test('a friend joins, races by touch, reloads, and wins by keys', async () => {
  const { url, create, begin } = await setUp();
  const host = await create({ name: 'Ada' });
  await browser.open(`${url}/r/${host.code}`);
  await browser.tap('button', 'Ready');
  await host.until(({ players }) => players[1]?.ready);
  await begin(host, THREE);
  await raceBegun();
  await tapRods(1, 3, 1, 2, 3, 2);
  await soon(drawn).toEqual([1, 1, 0]);

  await browser.reload();
  await raceBegun();
  await soon(drawn).toEqual([1, 1, 0]);
  await browser.type('13212313');
  await host.until(({ players }) => players[1].seat.status === 'finished');
  await host.end();
  await browser.find('h1', 'You win!');
  expect(host.state.players).toHaveLength(2);
});

test('a pupil follows the lesson and votes, and steps through it alone', async () => {
  const { url, create } = await setUp();
  const teacher = await create({ kind: 'class' });
  await browser.open(`${url}/r/${teacher.code}`);
  await browser.find('h1', 'You are in!');
  await teacher.present(THREE, { lesson: 'python' });
  await teacher.playback({ step: 4n });
  await browser.find('.listing [aria-current]');
  await soon(drawn).toEqual([2, 0, 0]);

  await teacher.class.openVote();
  await browser.find('h1', 'What is the next move?');
  await tapRods(1, 2);
  await browser.find('.own-answer');
  await teacher.class.revealVote();
  await browser.find('h1', 'Right!');

  await browser.open(`${url}/learn`);
  await browser.find('.narration');
  await browser.type(KEYS.End);
  await soon(drawn).toEqual([2, 2, 2]);
});

test('a tab left open across an upgrade carries on in its seat', async () => {
  const { url, server, create, begin } = await setUp();
  const deployment = await startDeployment(url);
  const teacher = await create({ kind: 'class' });
  await browser.open(`${deployment.url}/r/${teacher.code}`);
  await browser.find('h1', 'You are in!');
  const { id } = teacher.state.players.at(-1);

  deployment.upgrade();
  await server.restart();
  await eventually(() => teacher.connection === 'connected');
  // The lesson's code is fetched only now, from a server that no longer has it.
  await teacher.present(THREE, { lesson: 'python' });
  await browser.find('.narration');
  expect(deployment.pagesServed()).toBe(2);

  await begin(teacher, THREE);
  await raceBegun();
  await browser.type('13');
  await teacher.until(({ players }) => players.find((player) => player.id === id).seat?.moves === 1);
});

test('a screen whose code failed to load comes at the next try', async () => {
  const deployment = await startDeployment((await setUp()).url);
  for (const [step, status] of [
    ['fetch', 503],
    ['fetch', 404],
    ['import', 503],
  ] as const) {
    deployment.upgrade();
    await browser.open(deployment.url);
    await browser.find('a', 'Practise');
    deployment.failNext(step, status);
    await browser.tap('a', 'Practise');
    await browser.find('.practice h1');
    expect(deployment.hasFailed()).toBe(true);
  }

  // The first script itself, after which only the reader can try again.
  deployment.upgrade();
  deployment.failNext('import', 503);
  await browser.open(`${deployment.url}/learn`);
  await eventually(deployment.hasFailed);
  await browser.reload();
  await browser.find('.narration');
});
