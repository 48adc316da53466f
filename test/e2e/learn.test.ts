import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { violations } from '../support/axe.ts';
import { announced, button, drawn, heading, PHONE, soon, useBrowser } from '../support/browser.ts';
import { setUp } from '../support/rooms.ts';

const device = useBrowser();

async function lesson(query: string, options = {}) {
  const page = await device(`${(await setUp()).url}/learn${query}`, options);
  await page.locator('.lesson').waitFor();
  return page;
}

const texts = (page: Page, selector: string) => page.locator(selector).allTextContents();
const stack = (page: Page) => texts(page, '.pile tbody tr:not(.returned)');
const line = async (page: Page) => (await texts(page, '.listing [aria-current]')).join().trim();
const tally = async (page: Page) => (await texts(page, '.tally p')).join('; ');
const address = (page: Page) => new URL(page.url()).search;

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('keys, a clicker and the tree keep board, code, stack and tree in step, and the address reopens the step', async () => {
  const page = await lesson('?language=python');
  await press(page, 'ArrowRight', 'PageDown', 'PageDown', 'PageDown');
  await soon(() => announced(page)).toBe('One disk is the base case: just move disk 1 from A to C.');
  expect(await stack(page)).toEqual(['1ACB', '2ABC', '3ACB']);
  expect(await line(page)).toBe('move(source, destination)');
  expect(await texts(page, '.call.current')).toEqual(['1 A→C']);
  expect(await texts(page, '.rod .role')).toEqual(['source', 'auxiliary', 'destination']);
  await soon(() => drawn(page)).toEqual([2, 0, 0]);

  await press(page, 'u', 'U');
  await soon(() => stack(page)).toEqual(['3ACB']);
  await soon(() => drawn(page)).toEqual([1, 1, 0]);

  await page.getByTitle('hanoi(2, B, C, A): 3 moves').click();
  await soon(() => line(page)).toBe('hanoi(number - 1, auxiliary, destination, source)');
  await soon(() => address(page)).toBe('?disks=3&language=python&step=12');
  expect((await page.reload()).status()).toBe(200);
  await soon(() => stack(page)).toEqual(['2BCA', '3ACB']);
  expect(await violations(page)).toEqual([]);

  // The focus stays in whichever control was used last.
  for (const control of [page.getByLabel('Speed'), page.getByRole('slider'), page.getByLabel('Go to move')]) {
    await control.press('PageUp');
  }
  await soon(() => address(page)).toBe('?disks=3&language=python&step=9');

  await page.getByLabel('Speed').selectOption({ label: '100 moves/s' });
  await button(page, 'Play').click();
  await soon(() => announced(page)).toBe('Solved: 3 disks are on C after 7 moves.');
  await page.getByLabel('Speed').selectOption({ label: '0.1 moves/s' });
  await button(page, 'Play').click();
  await soon(() => tally(page)).toMatch(/^Move 0 of 7/);
});

test('stepping over a call moves the smaller tower as one block', async () => {
  const page = await lesson('?disks=8&step=1');
  const gaps = await button(page, 'Step over').evaluate(async (stepOver: HTMLElement) => {
    stepOver.click();
    await new Promise(requestAnimationFrame);
    const flights = document.getAnimations();
    for (const flight of flights) flight.currentTime = Number(flight.effect.getTiming().duration) / 3;
    const boxes = flights.map((flight) => flight.effect.target.getBoundingClientRect());
    return boxes
      .slice(1)
      .map((box, index) => Math.round(Math.hypot(box.left - boxes[index].left, box.top - boxes[index].bottom)));
  });
  expect(gaps).toEqual([0, 0, 0, 0, 0, 0]);
  await soon(() => drawn(page)).toEqual([1, 1, 1, 1, 1, 1, 1, 0]);
});

test('on a phone, 64 disks seek by move number, and the other methods are one choice away', async () => {
  const page = await lesson('?disks=64', PHONE);
  await page.getByLabel('Speed').selectOption({ label: '1 move/s' });
  await page.getByLabel('Go to move').fill('9,223,372,036,854,775,809');
  await button(page, /^Go$/).tap();
  await soon(() => tally(page)).toMatch(/^Move 9,223,372,036,854,775,809 of .*; 292 billion years to go at 1 move\/s$/);
  await button(page, 'Stack (64)').tap();
  expect(await page.locator('.pile .current').innerText()).toMatch(/^1\s+B\s+C\s+A$/);
  expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual([360, 640]);

  async function choose(method: string) {
    await button(page, 'Change lesson').tap();
    await page.getByLabel('Disks', { exact: true }).fill('8');
    await page.getByLabel('Disks', { exact: true }).blur();
    await page.getByLabel('Method').selectOption({ label: method });
    await button(page, 'Done').tap();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await press(page, 'PageDown', 'PageDown');
  }
  await choose('Frame–Stewart');
  await soon(() => announced(page)).toBe('Split 8 into 4 + 4. Call hanoi to park 4 disks on B.');
  await choose('Iterative');
  await button(page, 'Binary').tap();
  await page.getByRole('img', { name: '2 in binary is 00000010' }).waitFor();
  await button(page, 'Growth').tap();
  expect(await texts(page, '.growth [aria-current="true"] > *')).toEqual(['8', '255', '33', '23']);
});

test('a bad link says what is wrong with it, and a retyped one still works', async () => {
  const page = await lesson('/?disks=+4&rods=5&from=b&to=A&method=Frame-Stewart&step=1&utm_source=mail');
  await soon(() => address(page)).toBe('?disks=4&rods=5&from=B&to=A&method=frame-stewart&step=1');
  for (const [query, message] of [
    ['disks=65', 'Its “disks” must be a whole number from 1 to 64.'],
    ['method=magic', 'Its “method” must be recursive, iterative or frame-stewart.'],
    ['step=22', 'Its “step” must be a whole number from 0 to 21.'],
  ]) {
    await page.goto(new URL(`?${query}`, page.url()).href);
    await heading(page, 'This lesson link does not work');
    expect(await texts(page, '.notice p')).toEqual([message]);
  }
  await page.getByRole('link', { name: 'Start a new lesson' }).click();
  await soon(() => tally(page)).toMatch(/^Move 0 of 7/);
});
