import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { makePuzzle, solverFor } from '../../shared/index.ts';
import { button, drawn, heading, PHONE, playByKeys, raceBegun, soon, useBrowser } from '../support/browser.ts';
import { play, results, setUp } from '../support/rooms.ts';

const device = useBrowser();

async function hosting(url: string) {
  const page = await device(url);
  await button(page, 'Race friends').click();
  await button(page, 'Single race').click();
  await button(page, 'Start race').waitFor();
  return { page, code: page.url().slice(-6) };
}

async function setNumber(page: Page, label: string, value: number) {
  await page.getByLabel(label, { exact: true }).fill(String(value));
  await page.keyboard.press('Tab');
}

test('the code box takes a code as it is typed or pasted, and names a wrong one', async () => {
  const { url, create } = await setUp();
  const host = await create({ name: 'Host' });
  const { code } = host;
  const page = await device();
  async function enter(typed: string) {
    await page.goto(url);
    await page.getByLabel('Have a code?').fill(typed);
    await page.keyboard.press('Enter');
  }
  for (const typed of [` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase(), `${url}/r/${code}`]) {
    await enter(typed);
    await page.getByText('Waiting for Host to start.').waitFor();
  }
  expect(host.state.players).toHaveLength(2);
  await enter('ABC');
  await page.getByText('A code has six letters and digits.').waitFor();
  await enter('AAA AAA');
  await heading(page, 'Nothing has this code');
});

test('the host removes a guest, whom a reload does not bring back, and locks the room', async () => {
  const { url } = await setUp();
  const { page: host, code } = await hosting(url);
  const guest = await device(`${url}/r/${code}`, PHONE);
  await button(host, /^Remove /).click();
  await button(host, 'Remove?').click();
  await heading(guest, 'You were removed');
  await guest.reload();
  await heading(guest, 'You were removed');

  await button(host, 'Lock room').click();
  await button(host, 'Unlock room').waitFor();
  const stranger = await device(`${url}/r/${code}`);
  await heading(stranger, 'Locked for now');
  await stranger.getByRole('link', { name: 'Watch' }).click();
  await heading(stranger, 'Players 1');
});

test('a late arrival watches, and plays the rematch', async () => {
  const { url, create, begin } = await setUp();
  const host = await create();
  await begin(host, makePuzzle({ disks: 3 }));
  await play(host, 3);
  const page = await device(`${url}/r/${host.code}`, PHONE);
  await page.locator('.own').getByText('You play the next one.').waitFor();
  expect(await drawn(page)).toEqual([1, 1, 0]);
  await play(host);
  await results(host);
  await host.start();
  await raceBegun(page);
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
});

test.each([
  { choices: ['Cyclic'], rods: 3, disks: 3, rule: 'cyclic' },
  { choices: ['Adjacent', 'Scramble'], rods: 3, disks: 3, rule: 'adjacent' },
  { choices: ['Scramble', 'Fewest moves'], rods: 10, disks: 5, rule: 'classic' },
])('the host picks and races $disks disks on $rods rods: $choices', async ({ choices, ...size }) => {
  const { url, watch } = await setUp();
  const { page, code } = await hosting(url);
  const viewer = await watch(code);
  await button(page, 'More…').click();
  await setNumber(page, 'Rods', size.rods);
  await setNumber(page, 'Disks', size.disks);
  for (const name of choices) await page.getByRole('radio', { name }).check();
  await button(page, 'Use this puzzle').click();
  await button(page, 'Start race').click();
  const { round } = await viewer.until((state) => state.round);
  expect(round.puzzle).toMatchObject(size);

  await raceBegun(page);
  await playByKeys(page, [...(await solverFor(round.puzzle)).moves()]);
  await heading(page, 'Solved!');
  await page.locator('.ranking').getByText('perfect').waitFor();
});

test.each([
  { rods: 3, disks: 64, method: 'Iterative', move: 2n ** 63n, says: 'Optimal' },
  { rods: 3, disks: 5, method: 'Recursive', move: 17n, says: 'Optimal' },
  { rods: 7, disks: 64, method: 'Frame–Stewart', move: 300n, says: 'Best known' },
  { rods: 4, disks: 6, method: 'Shortest', move: 9n, says: 'Optimal' },
])('the host presents $disks disks on $rods rods: $method', async ({ rods, disks, method, move, says }) => {
  const { url, watch } = await setUp();
  const { page, code } = await hosting(url);
  const viewer = await watch(code);
  await button(page, 'Run the solver').click();
  await setNumber(page, 'Rods', rods);
  await setNumber(page, 'Disks', disks);
  await page.getByLabel('Method').selectOption({ label: method });
  await button(page, 'Show everyone').click();
  await page.getByLabel('Go to move').fill(move.toLocaleString('en'));
  await page.keyboard.press('Enter');

  const { run } = await viewer.until((state) => state.run?.anchorMove === String(move));
  const solver = await solverFor(makePuzzle({ disks, rods }), { method: run.method });
  await soon(() => drawn(page)).toEqual(solver.positionAt(move));
  expect(await page.locator('.solver-run > header').textContent()).toContain(says);
});

test('a race against a bot becomes a replay, whose run a friend races as a ghost', async () => {
  const { url, watch, skip } = await setUp();
  async function startRace(page: Page) {
    const viewer = await watch(page.url());
    await button(page, 'Start race').click();
    const { round } = await viewer.until((state) => state.round);
    await skip(3000);
    await page.evaluate(() => dispatchEvent(new Event('online')));
    await raceBegun(page);
    return { viewer, round };
  }
  const { page } = await hosting(url);
  await button(page, 'Scramble').click();
  await button(page, 'beginner').click();
  await page.locator('.roster').getByText('Bot', { exact: true }).waitFor();
  const { round } = await startRace(page);
  await playByKeys(page, [...(await solverFor(round.puzzle)).moves()]);
  await heading(page, 'You win!');

  const friend = await device(await page.getByLabel('Replay link').inputValue(), PHONE);
  await button(friend, 'Race this run').click();
  await friend.locator('.roster').getByText('Ghost', { exact: true }).waitFor();
  expect(await drawn(friend)).toEqual(round.puzzle.start);
  const { viewer } = await startRace(friend);
  await button(friend, 'Give up').click();
  await button(friend, 'Really give up?').click();
  await heading(friend, /\(ghost\) wins/);
  expect((await results(viewer)).players[1]?.seat?.moves).toBe(round.par);
});
