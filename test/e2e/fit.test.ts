import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { button, heading, PHONE, raceBegun, soon, useBrowser } from '../support/browser.ts';
import { play, setUp } from '../support/rooms.ts';

const device = useBrowser();

const PROJECTOR = { width: 1280, height: 720 };
const SIDEWAYS = { width: 844, height: 390 };

/** The text of those that are not wholly in sight. */
const cutOff = (items: Locator) =>
  items.evaluateAll(async (all) => {
    const seen = await new Promise<IntersectionObserverEntry[]>((resolve) => {
      const observer = new IntersectionObserver(resolve);
      for (const item of all) observer.observe(item);
    });
    return seen
      .filter(({ intersectionRatio, target }) => intersectionRatio < 0.98 || target.scrollWidth > target.clientWidth)
      .map(({ target }) => target.textContent);
  });

test('six friends are all in sight, racing and watched, and readable in the results', async () => {
  const { url, create, join, begin } = await setUp();
  const host = await create({ name: 'Beatrix' });
  for (const name of ['Caspian', 'Delphine', 'Emeric', 'Fenella']) await join(host.code, { name });
  const page = await device(`${url}/r/${host.code}`, { viewport: PROJECTOR });
  await button(page, 'Ready').waitFor();
  await begin(host, makePuzzle({ disks: 3 }), { winBy: 'moves' });
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await raceBegun(page);
  expect(await page.locator('.racetrack bdi').count()).toBe(5);

  const viewer = await device(`${url}/w/${host.code}?stage=off`);
  await soon(() => viewer.locator('.racer').count()).toBe(6);
  for (const size of [PROJECTOR, SIDEWAYS]) {
    await viewer.setViewportSize(size);
    expect(await cutOff(viewer.locator('.racer'))).toEqual([]);
  }

  await play(host);
  await page.getByText('✓ 7 moves').waitFor();
  await host.end();
  await page.getByText('You came joint 2nd of 6.').first().waitFor();
  await heading(viewer, 'wins');
  expect(await cutOff(viewer.locator('.ranking tbody tr:nth-child(-n + 3)'))).toEqual([]);
  await viewer.setViewportSize(PHONE.viewport);
  await viewer.locator('.plot').scrollIntoViewIfNeeded();
  expect(await cutOff(viewer.locator('.legend bdi'))).toEqual([]);
});

test('the button that ends a tall dialog is in sight without scrolling', async () => {
  const page = await device(`${(await setUp()).url}/play`, { viewport: SIDEWAYS });
  await button(page, 'Change Puzzle').click();
  await button(page, 'Play 3 disks').waitFor();
  expect(await cutOff(page.locator('dialog :is(.field, .primary)'))).toEqual([]);
  await page.setViewportSize({ width: 640, height: 360 });
  expect(await cutOff(button(page, 'Play 3 disks'))).toEqual([]);
});
