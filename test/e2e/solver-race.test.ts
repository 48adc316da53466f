import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { violations } from '../support/axe.ts';
import { button, drawn, heading, PHONE, soon, useBrowser } from '../support/browser.ts';
import { setUp } from '../support/rooms.ts';
import { expectWholeWords, stretched } from '../support/words.ts';

const device = useBrowser();

const counts = (page: Page) => page.locator('.lanes .made').allTextContents();
const notice = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));

async function guess(page: Page, step: number, moves: string) {
  await page.getByLabel('Your guess').fill(String(step));
  await button(page, `Guess ${moves}`).click();
}

test('Watch opens a race that is under way, and a latecomer guesses before being told', async () => {
  const { url, skip, watch } = await setUp();
  const host = await device(url);
  await button(host, 'Watch solvers').click();
  await heading(host, 'With 3 rods it takes 1,048,575 moves. How many with 4?');
  await soon(async () => (await counts(host))[0]).not.toBe('0');
  await guess(host, 47, '100,000');
  await heading(host, 'With 4 rods it takes just 289, which is 3,628 times as quick.');
  const link = await host.getByLabel('Link to this run').inputValue();

  const program = await watch(link);
  await skip(61_000);
  await program.until(({ run }) => run.speed === 100_000);
  await host.getByLabel('Speed').selectOption({ label: '1 move/s' });
  await program.until(({ run }) => run.speed === 1);
  const late = await device(`${url}/w/${program.code}`, PHONE);
  await host.getByText('3 watching').waitFor();
  await soon(async () => (await counts(late)).slice(1)).toEqual(['?', '?']);
  expect(await violations(late)).toEqual([]);
  await guess(late, 27, '1,000');
  await host.getByText('2 guesses, with 1,000 in the middle.').waitFor();
  await late.reload();
  await late.getByText('You guessed 1,000.').waitFor();

  await host.getByLabel('Go to move').fill('524288');
  await host.keyboard.press('Enter');
  await late.getByText('Halfway: disk 20 makes its only move.').waitFor();
  expect(await counts(late)).toEqual(['524,288', '289', '111']);
  await soon(() => drawn(late.locator('.lanes li').nth(2))).toEqual(Array(20).fill(4));
  expect(await violations(host)).toEqual([]);
  await late.goto(stretched(late.url()));
  await late.locator('.guess-line').waitFor();
  await expectWholeWords(late, 'solver race');

  await button(host, 'The ruler').click();
  await host.getByText('Clearing 6 disks off disk 7').waitFor();
  await button(host, 'Next big moment').click();
  await soon(() => host.locator('.ruler b').allTextContents()).toEqual(['5', '6', '5', '7']);
  await late.locator('.ruler').waitFor();
  await expectWholeWords(late, 'solver run');
});

test('a class guesses on its phones, and learns the answer together from the projector', async () => {
  const { url, create, skip } = await setUp();
  const teacher = await create({ kind: 'class' });
  await teacher.present(makePuzzle({ disks: 20 }), { against: [4, 5] });
  const [wall, pupil] = [await device(`${url}/w/${teacher.code}`), await device(`${url}/r/${teacher.code}`, PHONE)];
  await guess(pupil, 37, '10,000');
  await pupil.getByText('You guessed 10,000. Now watch them race.').waitFor();
  await wall.getByText('1 guess so far.').waitFor();
  for (const page of [wall, pupil]) expect(await page.locator('main').textContent()).not.toContain('289');
  await teacher.playback({ playing: true });
  await skip(145_000);
  for (const page of [wall, pupil]) {
    await notice(page);
    await heading(page, 'just 289');
  }
});

test('the monks keep the server’s time, whatever the device’s clock and zone', async () => {
  const { url } = await setUp();
  const page = await device(undefined, { ...PHONE, timezoneId: 'Pacific/Auckland' });
  await page.clock.setSystemTime('1999-01-01');
  expect((await page.goto(`${url}/monks`)).status()).toBe(200);
  const shown = async () => Number((await page.getByRole('timer').textContent()).replaceAll(',', ''));
  const first = await shown();
  expect(Math.abs(first - (Date.now() - Date.UTC(1883, 0)) / 1000)).toBeLessThan(10);
  await soon(shown).toBeGreaterThan(first);
  expect(await page.locator('dl').textContent()).toMatch(/Disk 33.*7 February 2019.*Disk 34.*2155.*585 billion years/);
  expect(await violations(page)).toEqual([]);
  await page.goto(stretched(page.url()));
  await page.locator('dl').waitFor();
  await expectWholeWords(page, 'monks', ['February', 'March', 'billion']);
});
