import { readFile } from 'node:fs/promises';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { dailyPuzzle, type Move, solverFor } from '../../shared/index.ts';
import { violations } from '../support/axe.ts';
import { button, drawn, heading, PHONE, playByKeys, rod, soon, useBrowser } from '../support/browser.ts';
import { setUp } from '../support/rooms.ts';
import { expectWholeWords, stretched } from '../support/words.ts';

const device = useBrowser();
const says = (page: Page, text: string | RegExp) => page.locator('main').getByText(text).first().waitFor();

/** A best route, after going there and back so many times. */
async function route(date: string, detours = 0): Promise<Move[]> {
  const moves = [...(await solverFor(dailyPuzzle(date))).moves()];
  const [from, to] = moves[0];
  return [...Array.from({ length: 2 * detours }, (_, index): Move => (index % 2 ? [to, from] : [from, to])), ...moves];
}

async function openAt(time: string, url: string, options: BrowserContextOptions) {
  const page = await device(undefined, { reducedMotion: 'reduce', ...options });
  await page.clock.install({ time: new Date(time) });
  await page.goto(url);
  await rod(page, 0).waitFor();
  return page;
}

test('three tries outlive a reload and are shared by tabs, then the result is shared and a best route played', async () => {
  const url = `${(await setUp()).url}/daily`;
  const page = await openAt('2027-01-10T12:00Z', url, {
    timezoneId: 'Pacific/Auckland',
    permissions: ['clipboard-read', 'clipboard-write'],
    reducedMotion: 'no-preference',
  });
  await heading(page, /Monday,? 11 January/);
  const { start } = dailyPuzzle('2027-01-11');
  const first = await route('2027-01-11', 2);
  await playByKeys(page, first.slice(0, 6));
  await page.keyboard.press('Control+z');
  await page.reload();
  await says(page, '5 moves');
  const other = await page.context().newPage();
  await other.goto(url);
  await says(other, '5 moves');
  await playByKeys(other, first.slice(5));
  await other.close();
  await heading(page, 'Solved!');
  expect(await page.getByRole('slider').count()).toBe(0);

  for (const detours of [1, 0]) {
    await button(page, 'Try for fewer').press('Enter');
    await says(page, 'So far');
    expect(await rod(page, 0).evaluate((first) => first === document.activeElement)).toBe(true);
    await playByKeys(page, await route('2027-01-11', detours));
  }
  await heading(page, 'Perfect!');
  await says(page, 'Streak: 1 day');
  await page.clock.runFor(2100);
  await button(page, 'Pause').waitFor();
  await page.keyboard.press('Home');
  await soon(() => drawn(page)).toEqual(start);
  await button(page, 'Share').click();
  await soon(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Hanoi Live, Monday,? 11 January\nBest possible 12. My tries: \+4, \+2, par\nhttp\S+\/daily$/,
  );

  await button(page, 'Records').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  const elsewhere = await openAt('2027-01-12T12:00Z', url, { timezoneId: 'UTC' });
  await button(elsewhere, 'Records').click();
  const buffer = await readFile(await download.path());
  await elsewhere.locator('[type=file]').setInputFiles({ name: 'records.json', mimeType: 'application/json', buffer });
  await soon(() => elsewhere.locator('dialog dd').allTextContents()).toEqual(['1 day', '1 day', '1']);
});

test('midnight keeps a try under way, a 23-hour day keeps the streak, and only days that have come are played', async () => {
  const url = `${(await setUp()).url}/daily`;
  const page = await openAt('2027-03-13T23:50-05:00', url, { timezoneId: 'America/New_York' });
  const saturday = await route('2027-03-13');
  await playByKeys(page, saturday.slice(0, 3));
  await page.clock.fastForward('15:00');
  await soon(() => new URL(page.url()).search).toBe('?date=2027-03-13');
  await page.reload();
  await says(page, '3 moves');
  await playByKeys(page, saturday.slice(3));
  await says(page, 'Streak: 1 day');
  await page.getByRole('link', { name: 'Today’s puzzle' }).click();
  await heading(page, /Sunday,? 14 March/);
  await playByKeys(page, await route('2027-03-14'));
  await says(page, 'Streak: 2 days');
  await page.clock.fastForward('23:00:00');
  await heading(page, /Monday,? 15 March/);
  await button(page, 'Give up').click();
  await button(page, 'End your streak?').waitFor();

  await button(page, 'Earlier days').click();
  await page.getByRole('link', { name: '12 March' }).click();
  await heading(page, /Friday,? 12 March/);
  await playByKeys(page, await route('2027-03-12'));
  await heading(page, 'Perfect!');
  await says(page, 'Streak: 2 days');
  await page.goto(`${url}?date=2027-03-11`);
  await button(page, 'Give up').click();
  await button(page, 'End your tries?').click();
  await heading(page, 'Not this time');
  await says(page, 'A best route: 0 of');
  await page.goto(`${url}?date=2027-03-16`);
  await heading(page, 'Not yet');
  await page.goto(`${url}?date=2027-02-30`);
  await says(page, 'must be a day of the calendar');
});

test('its screens fit a phone in longer words, and pass axe', async () => {
  const { url } = await setUp();
  const page = await openAt('2027-01-11T12:00Z', stretched(`${url}/daily`), { ...PHONE, timezoneId: 'UTC' });
  // The browser words the date.
  const dates = ['January', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
  await expectWholeWords(page, 'a try', dates);
  await playByKeys(page, await route('2027-01-11', 1));
  await page.locator('.finish').waitFor();
  await expectWholeWords(page, 'between tries', dates);
  await page.locator('.offers .primary').click();
  await page.locator('.tools').waitFor();
  await playByKeys(page, await route('2027-01-11'));
  await page.locator('.best-route').waitFor();
  await expectWholeWords(page, 'the result', dates);
  expect(await violations(page)).toEqual([]);
  await page.locator('.practice-tools > button').last().click();
  await expectWholeWords(page, 'earlier days', dates);
});
