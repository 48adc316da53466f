import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, PHONE, soon, useBrowser } from '../support/browser.ts';
import { setUp } from '../support/rooms.ts';

const device = useBrowser();

const TWO = '2 3 classic C tower';
const stored = (page: Page) =>
  page.evaluate(() =>
    localStorage
      .getItem('hanoi-live:practice:records')
      .split('\n')
      .map((line) => JSON.parse(line)),
  );

async function withRecords(url: string, records: readonly object[]) {
  const page = await device(undefined, PHONE);
  const text = records.map((record) => JSON.stringify(record)).join('\n');
  await page.addInitScript((kept) => localStorage.setItem('hanoi-live:practice:records', kept), text);
  await page.goto(`${url}/play`);
  await button(page, 'Records').tap();
  return page;
}

async function bringIn(page: Page, text: string, answer: string | RegExp) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').tap()]);
  await chooser.setFiles({ name: 'records.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await soon(() => page.getByRole('dialog').getByRole('status').textContent()).toMatch(answer);
}

test('records go to another browser in a file, and the better of each is kept', async () => {
  const { url } = await setUp();
  const five = { kind: '5 3 classic C scramble', timeMs: 9000, moves: 20, par: 20, solves: 1, latest: [9000] };
  const one = { kind: '1 3 classic C tower', timeMs: 10, moves: 1, par: 1, solves: 1, latest: [10] };
  const home = await withRecords(url, [
    { kind: TWO, timeMs: 900, moves: 5, par: 3, solves: 2, latest: [950, 900] },
    five,
  ]);
  const [download] = await Promise.all([home.waitForEvent('download'), button(home, 'Export').tap()]);
  expect(download.suggestedFilename()).toBe('hanoi-records.json');
  const file = await readFile(await download.path(), 'utf8');

  const school = await withRecords(url, [
    one,
    { kind: TWO, timeMs: 2000, moves: 3, par: 3, solves: 1, latest: [2000] },
  ]);
  await bringIn(school, file, 'Imported records for 2 puzzles.');
  const merged = [one, { kind: TWO, timeMs: 900, moves: 3, par: 3, solves: 3, latest: [950, 900, 2000] }, five];
  expect(await stored(school)).toEqual(merged);
  await school.getByRole('dialog').getByText('5 disks, scrambled').first().waitFor();

  const changed = (fields: object) => JSON.stringify({ ...JSON.parse(file), ...fields });
  await bringIn(school, changed({ daily: { streak: 3 } }), 'nothing that is not here already');
  await bringIn(school, 'name,score', 'not a file of Hanoi Live records');
  await bringIn(school, file.slice(0, 150), /is damaged.*have not changed/);
  await bringIn(school, changed({ version: 2 }), 'newer version');
  await bringIn(
    school,
    changed({ practice: [five, { ...one, timeMs: -1 }, null] }),
    '2 records in the file are damaged',
  );
  expect(await stored(school)).toEqual(merged);

  // Back home, the games played at school are the latest.
  await bringIn(home, changed({ practice: merged }), 'Imported records for 2 puzzles.');
  expect(await stored(home)).toEqual([merged[1], five, one]);
});
