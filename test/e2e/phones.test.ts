import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { makePuzzle, solverFor } from '../../shared/index.ts';
import {
  button,
  drawn,
  heading,
  PHONE,
  playByKeys,
  playByTouch,
  raceBegun,
  soon,
  useBrowser,
} from '../support/browser.ts';
import { startLink } from '../support/link.ts';
import { eventually, play, playerIn, seatIn, setUp } from '../support/rooms.ts';

const device = useBrowser();
const three = makePuzzle({ disks: 3 });
const solver = await solverFor(three);
const moves = [...solver.moves()];

async function guestInRace() {
  const world = await setUp();
  const link = await startLink(world.url);
  const host = await world.create();
  const viewer = await world.watch(host.code);
  const page = await device(`${link.url}/r/${host.code}`, PHONE);
  await button(page, 'Ready').waitFor();
  await host.start(three);
  await raceBegun(page);
  return {
    ...world,
    link,
    host,
    page,
    guestMoves: (count: number) => viewer.until(() => seatIn(viewer, '2')?.moves === count),
  };
}

/** Stops the page's scripts and timers, as a phone does when it locks. */
async function freeze(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Debugger.enable');
  await session.send('Debugger.pause');
  return async function wake() {
    await session.send('Debugger.disable');
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  };
}

test('a phone plays on without a network, locks for ten minutes, and has lost nothing', async () => {
  const { link, clock, page, guestMoves } = await guestInRace();
  await playByTouch(page, moves.slice(0, 2));
  await guestMoves(2);
  link.goDead();
  await playByTouch(page, moves.slice(2, 4));
  await page.getByText('Moves are kept').waitFor();
  // Tries that hang must be called off, or they would use up the browser's six connections to the host.
  await eventually(() => link.abandoned() >= 1);
  const wake = await freeze(page);
  clock.skip(600_000);
  link.revive();
  await wake();

  await guestMoves(4);
  await page.getByText('Reconnecting').waitFor({ state: 'detached' });
  await soon(() => page.getByRole('timer').textContent()).toMatch(/^10:/);
  expect(await drawn(page)).toEqual(solver.positionAt(4));
});

test('a reload loses nothing in any phase, not even moves that were never sent', async () => {
  const { url, link, host, page, guestMoves } = await guestInRace();
  await playByTouch(page, moves.slice(0, 1));
  await guestMoves(1);
  link.goDead();
  await playByTouch(page, moves.slice(1, 3));
  // The network is back only once the old page can no longer use it.
  const response = await page.request.get(`${url}/r/${host.code}`);
  await page.route(page.url(), (route) => route.fulfill({ response }), { times: 1 });
  await page.reload({ waitUntil: 'commit' });
  link.revive();
  link.cut();
  await page.reload();
  await guestMoves(3);
  await raceBegun(page);
  expect(await drawn(page)).toEqual(solver.positionAt(3));

  async function reloadTo(text: string | RegExp) {
    await page.getByText(text).first().waitFor();
    await page.reload();
    await page.getByText(text).first().waitFor();
  }
  await playByTouch(page, moves.slice(3));
  await reloadTo(/You finished in .*, with 7 moves/);
  await host.giveUp();
  await reloadTo('You win!');
  await host.present(three);
  await host.playback({ seek: 5 });
  await reloadTo('Move 5 of 7');
  await host.end();
  await button(page, 'Ready').tap();
  await host.until(() => playerIn(host, '2')?.ready);
  await reloadTo('Waiting for');
  expect(await button(page, 'Ready').getAttribute('aria-pressed')).toBe('true');
  await host.start(three);
  await page.reload();
  await raceBegun(page);
  expect(host.state.players.map(({ score }) => score)).toEqual([0, 1]);
});

test('a cloned tab takes the one seat, the older offers to take it back, and a watch tab evicts no one', async () => {
  const { link, host, page: older, guestMoves } = await guestInRace();
  const newer = await older.context().newPage();
  await newer.goto(link.url);
  await newer.getByLabel('Have a code?').fill(host.code);
  await newer.keyboard.press('Enter');
  await heading(older, 'Open somewhere else');
  await raceBegun(newer);
  await playByKeys(newer, moves.slice(0, 2));

  const watching = await older.context().newPage();
  await watching.goto(`${link.url}/w/${host.code}`);
  await watching.locator('.racer').first().waitFor();
  await older.evaluate(() => dispatchEvent(new Event('online')));
  await playByKeys(newer, moves.slice(2, 3));
  await guestMoves(3);

  await button(older, 'Play here').click();
  await heading(newer, 'Open somewhere else');
  await raceBegun(older);
  await playByKeys(older, moves.slice(3, 4));
  await guestMoves(4);
  expect(host.state.players).toHaveLength(2);
});

test('a tab that was hidden shows the present, with no backlog of animation', async () => {
  const { url, create, begin } = await setUp();
  const host = await create();
  await begin(host, makePuzzle({ disks: 6 }));
  const page = await device(`${url}/w/${host.code}`);
  await page.locator('.featured .disk').first().waitFor();
  const wake = await freeze(page);
  for (let turn = 0; turn < 20; turn++) await play(host, 2);
  await wake();
  await page.getByText('23 moves left').first().waitFor();
  const flights = await page
    .locator('.featured .disk')
    .evaluateAll((disks) => disks.map((disk) => disk.getAnimations().map(({ effect }) => effect.getTiming().duration)));
  expect(flights.filter((queue) => queue.length > 1 || queue[0] > 200)).toEqual([]);
  await soon(() => drawn(page)).toEqual(host.position);
});

test('with clocks ten minutes fast and slow, the start is within 100 ms', async () => {
  const { url, create } = await setUp();
  const host = await create();
  const pages = await Promise.all([600_000, -600_000].map(() => device()));
  for (const [index, page] of pages.entries()) {
    await page.addInitScript(
      (error) => {
        const { now } = Date;
        const { timeOrigin } = performance;
        Object.assign(window, { trueNow: now });
        Date.now = () => now() + error;
        Object.defineProperty(performance, 'timeOrigin', { value: timeOrigin + error });
      },
      index ? 600_000 : -600_000,
    );
    await page.goto(`${url}/r/${host.code}`);
    await button(page, 'Ready').waitFor();
  }
  // Frames can be late, so this brackets the page's decision: it had not begun at one instant, and had at another.
  const brackets = pages.map((page) =>
    page.evaluate(async () => {
      const frames = [];
      while (!document.querySelector('.race .columns [aria-disabled="false"]')) {
        frames.push(trueNow());
        await new Promise(requestAnimationFrame);
      }
      return { notYet: frames.at(-3), begun: trueNow() };
    }),
  );
  await host.start(three);
  const { startsAt } = host.state.round;
  for (const { notYet, begun } of await Promise.all(brackets)) {
    expect(notYet).toBeLessThan(startsAt + 50);
    expect(begun).toBeGreaterThan(startsAt - 50);
  }
});

test('hosting passes to the guest and back, and a double press of Rematch starts one round', async () => {
  const { host, page, skip, join, watch } = await guestInRace();
  const viewer = await watch(host.code);
  await host.end();
  host.close();
  await viewer.until(({ players }) => !players[0].connected);
  await skip(20_000);
  await button(page, 'Rematch').evaluate((rematch) => {
    rematch.click();
    rematch.click();
  });
  await button(page, 'End round').waitFor();
  await join(host.code, { token: host.token });
  await button(page, 'End round').waitFor({ state: 'detached' });
  expect(viewer.state).toMatchObject({ hostId: '1', activityNumber: 2 });
  expect(await page.locator('.toast').textContent()).toBe('');
});
