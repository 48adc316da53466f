import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { makePuzzle, solverFor } from '../../shared/index.ts';
import { button, playByKeys, raceBegun, soon, useBrowser } from '../support/browser.ts';
import { setUp } from '../support/rooms.ts';

const device = useBrowser();
const puzzle = makePuzzle({ disks: 2 });
const solution = [...(await solverFor(puzzle)).moves()];

/** The pitch of each tone that the page has started since this was last asked. */
const heard = (page: Page) => page.evaluate(() => window.tones.splice(0));

test('sounds are off until someone turns them on, and then stay on', async () => {
  const { url, create } = await setUp();
  const page = await device();
  await page.addInitScript(() => {
    window.tones = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones.push(this.frequency.value);
      start.call(this, when);
    };
  });
  await page.goto(url);
  await button(page, 'Sounds').waitFor();
  await playByKeys(page, [[0, 2]]);
  await page.getByText('1 move', { exact: true }).waitFor();
  expect(await heard(page)).toEqual([]);
  await button(page, 'Sounds').click();
  await soon(() => heard(page)).toEqual([240]);

  const host = await create();
  await page.goto(`${url}/r/${host.code}`);
  await page.getByRole('button', { name: 'Sounds', pressed: true }).waitFor();
  await page.keyboard.press('x');
  await host.start(puzzle);
  await raceBegun(page);
  await soon(() => page.evaluate(() => window.tones.slice(-2))).toEqual([440, 880]);
  await heard(page);
  await playByKeys(page, solution);
  await soon(() => page.evaluate(() => window.tones)).toEqual([240, 240, 523, 659, 784]);
});
