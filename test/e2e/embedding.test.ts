// Our pages inside another site's: a real cross-site frame, on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { button, heading, LAN_HOST, soon, useBrowser } from '../support/browser.ts';
import { play, results, setUp } from '../support/rooms.ts';

const device = useBrowser();

/** A school's site, whose page holds whatever HTML its address gives, below the fold. */
async function school() {
  const server = createServer((request, response) => {
    const html = new URL(request.url, 'http://school').searchParams.get('html');
    response.setHeader('Content-Type', 'text/html; charset=utf-8');
    response.end(
      `<!doctype html><input aria-label="Notes" autofocus style="position: fixed; right: 0"><div style="height: 900px"></div>${html}`,
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://${LAN_HOST}:${(server.address() as AddressInfo).port}`;
  return { origin, showing: (html: string) => `${origin}/?${new URLSearchParams({ html })}` };
}

const iframe = (src: string, more = '') => `<iframe src="${src}" width="900" height="600" ${more}></iframe>`;
const framed = (page: Page) => page.frames()[1];
const refused = (page: Page) => soon(() => framed(page)?.url()).toMatch(/^chrome-error:/);

/** The browser reports a refusal on its console, which on any other device fails the test. */
async function deviceThatIsRefused() {
  const page = await (await device()).context().browser().newPage();
  onTestFinished(() => page.close());
  return page;
}

async function finishedRound({ create, begin }: Awaited<ReturnType<typeof setUp>>) {
  const ada = await create({ name: 'Ada' });
  await begin(ada, makePuzzle({ disks: 2 }));
  await play(ada);
  return (await results(ada)).round.id;
}

test('the snippet shows the lesson in its language, leaves its host alone, and never becomes a room', async () => {
  const { url, create } = await setUp();
  const { showing } = await school();
  const page = await deviceThatIsRefused();
  await page.goto(`${url}/learn?disks=4&lang=es`);
  await button(page, 'Compartir').click();
  await soon(() => page.getByLabel('Código para insertar').inputValue()).toContain('disks=4&amp;lang=es');
  const snippet = await page.getByLabel('Código para insertar').inputValue();
  await page.context().clearCookies();

  await page.goto(showing(snippet));
  const frame = page.frameLocator('iframe');
  await frame.getByText('El objetivo: mover 4 discos de A a C.').waitFor();
  const host = () => page.evaluate(() => [scrollY, document.activeElement.tagName, history.length]);
  const [, , entries] = await host();
  expect(await host()).toEqual([0, 'INPUT', entries]);
  expect(await frame.getByRole('banner').count()).toBe(0);

  await frame.getByRole('button', { name: 'Paso adelante' }).click();
  await soon(() => framed(page).url()).toBe(`${url}/learn?disks=4&step=1&lang=es`);
  await frame.getByLabel('Idioma').selectOption('en');
  await frame.getByText(/^Call hanoi/).waitFor();
  expect((await host())[2]).toBe(entries);

  const { code } = await create();
  await framed(page).evaluate((room) => {
    history.replaceState(null, '', room);
    dispatchEvent(new PopStateEvent('popstate'));
  }, `/r/${code}`);
  await refused(page);
});

test('a sandbox, which has no storage, origin or forms, can learn, play and replay', async () => {
  const rooms = await setUp();
  const { url } = rooms;
  const id = await finishedRound(rooms);
  const { showing } = await school();
  const page = await device();
  const frame = page.frameLocator('iframe');
  const open = (path: string) => page.goto(showing(iframe(url + path, 'sandbox="allow-scripts"')));

  await open('/learn?disks=99');
  const entries = await page.evaluate(() => history.length);
  await frame.getByRole('link', { name: 'Start a new lesson' }).click();
  await frame.getByLabel('Go to move').fill('7');
  await page.keyboard.press('Enter');
  await frame.getByText('No moves left').waitFor();
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await open('/play?disks=1');
  for (const rod of [0, 2]) await frame.locator('.columns button').nth(rod).click();
  await frame.getByText('Your first record', { exact: true }).waitFor();
  await frame.getByText('This browser will not store records').waitFor();
  await frame.getByRole('button', { name: 'Share' }).click();
  await soon(() => frame.getByLabel('Embed code').inputValue()).toContain(`<iframe src="${url}/play?start=A&amp;`);

  await open(`/replay/${id}`);
  await frame.getByText('Move 1, disk 1 to B:', { exact: true }).waitFor();
});

test('links out of a frame open a tab, and a frame that has been left takes no focus', async () => {
  const rooms = await setUp();
  const { url } = rooms;
  const id = await finishedRound(rooms);
  const { showing } = await school();
  const page = await device(showing(iframe(`${url}/replay/${id}`)));
  const frame = page.frameLocator('iframe');
  async function follow(name: string) {
    const [tab] = await Promise.all([page.context().waitForEvent('page'), frame.getByRole('link', { name }).click()]);
    return tab;
  }
  await heading(await follow('Try again from here'), '2 disks');
  const room = await follow('Race this run');
  await room.getByText('Ghost', { exact: true }).waitFor();
  expect(room.url()).toContain('/r/');
  expect(framed(page).url()).toContain('/replay/');

  await page.bringToFront();
  await frame.getByRole('link', { name: 'Try again from here' }).focus();
  await page.getByLabel('Notes').click();
  // Playing takes that link away.
  await frame.getByRole('button', { name: 'Play' }).dispatchEvent('click');
  await frame.getByText('Solved in 3 moves.').first().waitFor();
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('INPUT');
});

test('a room is framed only by the origins that the server was given', async () => {
  const [named, other] = [await school(), await school()];
  const { url, create } = await setUp({ frameAncestors: [named.origin] });
  const room = iframe(`${url}/r/${(await create()).code}`);
  const page = await deviceThatIsRefused();
  await page.goto(named.showing(room));
  await page.frameLocator('iframe').getByRole('button', { name: 'Ready' }).waitFor();

  await page.goto(other.showing(room));
  await refused(page);
});

test('the blanks work in a sandbox, which has no storage and can start no Python', async () => {
  const { url } = await setUp();
  const { showing } = await school();
  const page = await device(showing(iframe(`${url}/write?mode=free`, 'sandbox="allow-scripts"')));
  const frame = page.frameLocator('iframe');
  await frame.getByText('Python cannot start').waitFor();
  await frame.getByRole('button', { name: 'Fill in the blanks' }).click();
  await frame.getByRole('button', { name: '1', exact: true }).click();
  await frame.getByRole('button', { name: 'Line 2: the size of the base case, 1' }).waitFor();
});
