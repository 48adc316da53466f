import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import {
  announced,
  button,
  centreOf,
  drawn,
  PHONE,
  playByKeys,
  raceBegun,
  rod,
  soon,
  useBrowser,
} from '../support/browser.ts';
import { startLink } from '../support/link.ts';
import { seatIn, setUp } from '../support/rooms.ts';

const device = useBrowser();

async function homeBoard(options = {}) {
  const page = await device((await setUp()).url, options);
  await rod(page, 0).waitFor();
  return page;
}

const lifted = (page: Page) => page.locator('.disk.held').count();

async function drag(page: Page, from: number, to: { x: number; y: number }) {
  const start = await centreOf(rod(page, from));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

test('a press acts before its release, and a drag drops on a rod or else returns', async () => {
  const page = await homeBoard();
  const { x, y } = await centreOf(rod(page, 0));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await soon(() => lifted(page)).toBe(1);
  await page.mouse.up();
  await page.mouse.move((await centreOf(rod(page, 2))).x, y);
  await page.mouse.down();
  await soon(() => drawn(page)).toEqual([2, 0, 0]);
  await page.mouse.up();

  await drag(page, 0, await centreOf(rod(page, 1)));
  await soon(() => drawn(page)).toEqual([2, 1, 0]);
  await drag(page, 2, { x: 1270, y: 5 });
  await soon(() => announced(page)).toBe('Disk 1 put back.');
  await soon(() => drawn(page)).toEqual([2, 1, 0]);
});

test('keys go by place or by letter, and ignore repeats and text fields', async () => {
  const page = await homeBoard();
  // AZERTY's digit row, without Shift.
  for (const [code, key] of [
    ['Digit1', '&'],
    ['Digit3', '"'],
  ]) {
    await page.dispatchEvent('body', 'keydown', { code, key });
  }
  await page.keyboard.press('a');
  await page.keyboard.press('Numpad2');
  await soon(() => drawn(page)).toEqual([2, 1, 0]);

  await page.keyboard.down('c');
  await page.keyboard.down('c');
  await page.keyboard.up('c');
  await soon(() => lifted(page)).toBe(1);
  await page.keyboard.press('Escape');
  await soon(() => lifted(page)).toBe(0);

  await page.getByLabel('Have a code?').pressSequentially('32');
  await rod(page, 1).focus();
  await page.keyboard.press('Enter');
  await soon(() => announced(page)).toBe('Disk 2 lifted.');
  expect(await drawn(page)).toEqual([2, 1, 0]);
});

test('an illegal move says why and changes nothing, and the rods are named with their disks', async () => {
  const page = await homeBoard();
  await playByKeys(page, [
    [0, 2],
    [0, 2],
  ]);
  await soon(() => page.locator('.caption').textContent()).toMatch(/^Disk 2 .*disk 1/);
  expect(await announced(page)).toBe(await page.locator('.caption').textContent());
  await soon(() => drawn(page)).toEqual([2, 0, 0]);
  const names = await page.locator('.columns button').evaluateAll((rods) => rods.map((each) => each.ariaLabel));
  expect(names).toEqual(['Rod A: disks 2, 3', 'Rod B: empty', 'Rod C, the goal: disk 1']);
});

test('with reduced motion a disk does not fly', async () => {
  for (const [reducedMotion, flights] of [
    ['no-preference', 1],
    ['reduce', 0],
  ] as const) {
    const page = await homeBoard({ reducedMotion });
    const flying = await page.evaluate(async () => {
      for (const code of ['Digit1', 'Digit3']) dispatchEvent(new KeyboardEvent('keydown', { code }));
      await new Promise(requestAnimationFrame);
      return document.querySelector('.disk').getAnimations().length;
    });
    expect(flying).toBe(flights);
  }
});

test('a finger dragged down the board does not scroll the page, and one beside it does', async () => {
  const page = await homeBoard({ ...PHONE, viewport: { width: 360, height: 480 } });
  const touch = await page.context().newCDPSession(page);
  async function swipeUp({ x, y }: { x: number; y: number }) {
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    for (const rise of [20, 40, 60]) {
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: y - rise }] });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await swipeUp(await centreOf(rod(page, 0)));
  await soon(() => announced(page)).toBe('Disk 1 put back.');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await swipeUp(await centreOf(page.getByRole('heading')));
  await soon(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('in a race, a move is drawn by the next frame although the server hears nothing', async () => {
  const { url, create, watch } = await setUp();
  const link = await startLink(url);
  const host = await create();
  const page = await device(`${link.url}/r/${host.code}`);
  await button(page, 'Ready').waitFor();
  await host.start(makePuzzle({ disks: 3 }));
  await raceBegun(page);

  const viewer = await watch(host.code);
  link.goDead();
  const atNextFrame = await page.evaluate(async () => {
    for (const code of ['Digit1', 'Digit3']) dispatchEvent(new KeyboardEvent('keydown', { code }));
    await new Promise(requestAnimationFrame);
    return [document.querySelector('.disk').style.translate, document.querySelector('[data-move-count]').textContent];
  });
  expect(atNextFrame).toEqual(['200% 0%', '1 move']);
  expect(seatIn(viewer, '2')?.moves).toBe(0);
  link.revive();
  await viewer.until(() => seatIn(viewer, '2')?.moves === 1);
});
