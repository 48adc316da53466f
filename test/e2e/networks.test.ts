import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { button, heading, LAN_HOST, playByKeys, raceBegun, soon, useBrowser } from '../support/browser.ts';
import { startProxy } from '../support/proxy.ts';
import { setUp } from '../support/rooms.ts';

const device = useBrowser();
const onLan = (url: string) => url.replace('127.0.0.1', LAN_HOST);
const qrTarget = async (page: Page) =>
  (await page.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label'))?.replace('QR code for ', '');

async function makeRoom(page: Page) {
  await button(page, 'Race friends').click();
  await button(page, 'Start the match').waitFor();
}

async function paste(page: Page) {
  await page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await page.keyboard.press('ControlOrMeta+v');
  return page.locator('textarea').inputValue();
}

test('on plain HTTP with storage blocked and WebSockets refused, everything works', async () => {
  const { url, watch, skip } = await setUp();
  const proxy = await startProxy(() => url, { webSockets: 'refuse' });
  const page = await device();
  await page.addInitScript(() => {
    for (const storage of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException('Access is denied for this document.', 'SecurityError');
        },
      });
    }
  });
  await page.goto(onLan(proxy.url));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await makeRoom(page);
  const viewer = await watch(page.url());
  expect(await qrTarget(page)).toBe(page.url());
  await page.getByText('This link works only on this network.').waitFor();
  await button(page, 'Invite').click();
  await button(page, 'Copied').waitFor();
  expect(await paste(page)).toBe(page.url());

  await button(page, 'Single race').click();
  await button(page, 'Quick').click();
  await button(page, 'Start race').click();
  await viewer.until(({ round }) => round);
  await skip(3000);
  await page.reload();
  await raceBegun(page);
  await playByKeys(page, [[0, 2]]);
  await viewer.until(({ players }) => players[0].seat?.moves === 1);
  expect(viewer.state.players).toHaveLength(1);
});

test('Copy claims nothing when the browser refuses, and offers the link to copy by hand', async () => {
  const page = await device(onLan((await setUp()).url));
  await makeRoom(page);
  await page.evaluate(() => {
    document.execCommand = () => false;
  });
  await button(page, 'Invite').click();
  await page.getByText('would not copy the link').waitFor();
  expect(await button(page, 'Copied').count()).toBe(0);
  expect(await page.evaluate(() => getSelection().toString())).toBe(page.url());
});

test('a QR code never points at localhost', async () => {
  const alone = await device((await setUp({ publicUrl: 'http://localhost:3000' })).url);
  await makeRoom(alone);
  await alone.getByText('works only on this computer').waitFor();
  expect(await alone.getByRole('img', { name: /^QR code/ }).count()).toBe(0);

  const published = await device((await setUp({ publicUrl: 'https://school.example/hanoi' })).url);
  await makeRoom(published);
  expect(await qrTarget(published)).toBe(`https://school.example/hanoi/r/${published.url().slice(-6)}`);
});

test.each([true, false])('one build works under a prefix, deep links too (stripped: %s)', async (stripPrefix) => {
  const proxy = await startProxy(() => world.url, { prefix: '/hanoi/', stripPrefix });
  const root = onLan(proxy.url);
  const world = await setUp(stripPrefix ? {} : { publicUrl: root });
  const host = await device(root);
  await makeRoom(host);
  expect(await qrTarget(host)).toMatch(new RegExp(`^${root}r/\\w{6}$`));

  const viewer = await device(`${host.url().replace('/r/', '/w/')}/`);
  await viewer.getByRole('link', { name: 'Join as a player' }).click();
  await heading(host, 'Players 2');
  await viewer.getByRole('link', { name: 'Hanoi Live' }).click();
  await button(viewer, 'Race friends').waitFor();
  expect(viewer.url()).toBe(root);
  expect(proxy.seen.filter((path) => !path.startsWith('/hanoi/'))).toEqual([]);
});

test('names stay text, and the policy would stop a script that got in', async () => {
  const { url, create, join, begin } = await setUp();
  const name = '<img src=x onerror=f()>';
  const host = await create({ name });
  await join(host.code, { name: 'نور 👩‍👩‍👧' });
  const page = await device(`${url}/w/${host.code}`);
  await soon(() => page.locator('.roster bdi').allTextContents()).toEqual([name, 'نور 👩‍👩‍👧']);
  await begin(host, makePuzzle({ disks: 1 }));
  await host.move(0, 2);
  await host.end();
  await heading(page, /<img src=x onerror=f\(\)>.? wins/);
  expect(await page.locator('main img').count()).toBe(0);

  const policy = (await fetch(url)).headers.get('Content-Security-Policy');
  expect(policy).toMatch(/default-src 'none';script-src 'self';.*style-src 'self' 'nonce-[^']+';/);
  expect(policy).not.toMatch(/unsafe|\*|upgrade/);
});
