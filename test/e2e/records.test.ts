// What friends and spectators are told of a round stays true, whoever is removed, gives up or looks back.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { button, drawn, heading, PHONE, soon, useBrowser } from '../support/browser.ts';
import { play, results, setUp } from '../support/rooms.ts';

const device = useBrowser();

const THREE = makePuzzle({ disks: 3 });

/** Without the marks that isolate names. */
const words = async (page: Page, selector: string) =>
  (await page.locator(selector).allTextContents()).join(' | ').replace(/[\u2068\u2069]/g, '');
const total = (page: Page) => words(page, '.stats .stat:has-text("finished")');
/** A page learns of a skipped clock when it tests its connection. */
const wake = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));

test('a winner who is removed keeps first place, on every screen and in the replay', async () => {
  const { url, create, join, begin, skip } = await setUp();
  const host = await create({ name: 'Host' });
  const ada = await join(host.code, { name: 'Ada' });
  const bo = await join(host.code, { name: 'Bo' });
  const viewer = await device(`${url}/w/${host.code}`);
  await heading(viewer, 'Players 3');
  await begin(host, THREE);
  await skip(2000);
  await wake(viewer);
  await play(ada);
  await play(host, 2);
  await soon(() => words(viewer, '.commentary')).toContain('Ada finishes 1st');

  await host.remove(ada.playerId);
  await soon(() => viewer.locator('.racer').count()).toBe(2);
  expect(await total(viewer)).toBe('1/3 finished');
  await skip(5000);
  await wake(viewer);
  await play(bo);
  await soon(() => words(viewer, '.commentary')).toContain('Bo finishes in 7 moves');
  expect(await words(viewer, '.commentary')).not.toMatch(/first|1st|the lead|Ada/);
  expect(await total(viewer)).toBe('2/3 finished');
  await button(viewer, 'Pause').click();
  await viewer.getByRole('slider').fill('0');
  await soon(() => total(viewer)).toBe('0/3 finished');

  await host.end();
  const { round } = await results(bo);
  await viewer.evaluate(
    ([code, seat]) => localStorage.setItem(`hanoi-live:token:${code}`, seat),
    [host.code, bo.token],
  );
  await viewer.goto(`${url}/r/${host.code}`);
  await heading(viewer, 'The round is over');
  expect(await words(viewer, '.results header')).toContain('You came 2nd of 3.');
  expect(await words(viewer, '.ranking .rank')).toBe('2 | 3');
  expect(await words(viewer, '.results')).not.toMatch(/Decided|Ada/);
  await host.restore(ada.playerId);
  await heading(viewer, /Ada.? wins/);
  await button(viewer, 'Review').click();
  await viewer.getByText(/Decided at/).waitFor();

  await host.remove(ada.playerId);
  await viewer.goto(`${url}/replay/${round.id}?t=6`);
  await viewer.getByText('1 more took part.').waitFor();
  expect(await words(viewer, '.racer-picker .tag')).toBe('2nd');
  await button(viewer, 'Play').click();
  await soon(() => words(viewer, '.commentary, .move-verdict')).not.toContain('Move ');
  expect(await words(viewer, '.review')).not.toMatch(/first|1st|Decided|teacher/);
});

test('a rewind dates giving up, counts every seat, and outlasts the round', async () => {
  const { url, create, join, begin, skip } = await setUp();
  const ada = await create({ name: 'Ada' });
  const bo = await join(ada.code, { name: 'Bo' });
  const sleeper = await join(ada.code, { name: 'Cy' });
  sleeper.close();
  await ada.until(({ players }) => !players[2]?.connected);
  await begin(ada, THREE, { winBy: 'moves' });
  await play(ada, 4);
  await play(bo, 1);
  await skip(30_000);
  await ada.giveUp();
  const page = await device(`${url}/w/${ada.code}?stage=off`);
  await soon(() => total(page)).toBe('0/2 finished');
  const cy = await join(ada.code, { token: sleeper.token });
  await soon(() => total(page)).toBe('0/3 finished');
  await play(cy);
  await soon(() => words(page, '.racer .standing')).toBe('Gave up | 6 moves left | ✓ 7 moves');

  await button(page, 'Ada').first().click();
  await button(page, 'Pause').click();
  await page.getByRole('slider').fill('5000');
  await soon(() => words(page, '.racer .standing')).toBe('3 moves left | 6 moves left | 7 moves left');
  expect(await words(page, '.commentary')).not.toContain('Bo takes the lead');

  const paused = await words(page, '[role=timer] b');
  await bo.giveUp();
  await page.locator('.review').getByRole('timer').getByText(paused).waitFor();
  expect(await drawn(page)).toEqual([1, 1, 2]);
  await button(page, 'Results').click();
  await heading(page, /Cy.? wins/);
});

test('someone who never moved has no first place and decides nothing, and a rematch needs a racer', async () => {
  const { url, create, begin } = await setUp();
  const host = await create({ name: 'Host' });
  const page = await device(`${url}/r/${host.code}`, PHONE);
  await button(page, 'Ready').waitFor();
  await begin(host, THREE);
  await host.end();
  await heading(page, 'No one finished');
  expect(await words(page, '.results header')).not.toContain('You came');
  expect(await words(page, '.ranking .rank')).toBe(' | ');

  await begin(host, THREE);
  await play(host);
  await host.end();
  await heading(page, /Host.? wins/);
  expect(await words(page, '.results')).toContain('You came 2nd of 2.');
  expect(await words(page, '.recap')).not.toContain('Decided');

  await host.leave();
  await button(page, 'Rematch').waitFor();
  await button(page, 'Room menu').click();
  await button(page, 'Just watch').click();
  await page.getByText('No one is here to race.').waitFor();
  expect(await button(page, 'Rematch').count()).toBe(0);
});
