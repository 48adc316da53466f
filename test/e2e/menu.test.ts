import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { button, heading, PHONE, raceBegun, useBrowser } from '../support/browser.ts';
import { seatIn, setUp } from '../support/rooms.ts';

const device = useBrowser();
const three = makePuzzle({ disks: 3 });

async function openMenu(page: Page) {
  await button(page, /(room|class) menu/i).click();
  await page.getByLabel('Watch link').waitFor();
}

/** All that can be read or heard, but for the text of links. */
const words = async (page: Page) => `${await page.title()} ${await page.locator('body').ariaSnapshot()}`;

test('a race starts in the open with its rules, and the menu takes two presses to give up', async () => {
  const { url, create, skip } = await setUp();
  const host = await create();
  const page = await device(`${url}/r/${host.code}`, PHONE);
  await openMenu(page);
  await host.start(three, { winBy: 'moves' });
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  await page.getByText('one disk at a time, never a larger disk on a smaller').waitFor();
  await openMenu(page);
  await skip(3000);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await raceBegun(page);
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  const size = (selector: string) =>
    page.locator(selector).evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  for (const larger of ['text="Fewest moves wins"', '[data-move-count] b']) {
    expect(await size(larger)).toBeGreaterThan(await size('[role="timer"] b'));
  }

  await openMenu(page);
  await button(page, 'Give up and just watch').tap();
  const confirm = button(page.getByRole('dialog'), 'Really give up?');
  await confirm.waitFor();
  expect(seatIn(host, '2')?.status).toBe('playing');
  await confirm.tap();
  await host.until(() => seatIn(host, '2')?.status === 'gave-up');
});

test('the menu offers no seat in a locked room, and a stand-in host no Delete until the creator has left', async () => {
  const { url, create, join, skip, watch } = await setUp();
  const host = await create();
  const guest = await device(`${url}/r/${host.code}`);
  await openMenu(guest);
  const viewer = await device(`${url}/w/${host.code}`);
  await openMenu(viewer);
  const seat = viewer.getByRole('dialog').getByRole('link', { name: 'Join as a player' });
  await seat.waitFor();
  await host.setLocked(true);
  await seat.waitFor({ state: 'detached' });

  host.close();
  await (await watch(host.code)).until(({ handover }) => handover);
  await skip(20_000);
  await button(guest.getByRole('dialog'), 'Unlock room').waitFor();
  expect(await button(guest, 'Delete room').count()).toBe(0);
  await (await join(host.code, { token: host.token })).leave();
  await button(guest, 'Delete room').click();
  await button(guest, 'Delete it and all its data?').click();
  await heading(viewer, 'This room has been deleted');
});

test('a class is never called a room, and says that it was deleted to those who come back', async () => {
  const { url, create } = await setUp();
  const teacher = await create({ kind: 'class' });
  const address = `${url}/r/${teacher.code}`;
  const foreign = /\b(host|room|player)s?\b/i;
  const pupil = await device(address, PHONE);
  await openMenu(pupil);
  expect(await words(pupil)).not.toMatch(foreign);
  await pupil.goto('about:blank');

  await teacher.setLocked(true);
  const stranger = await device(address);
  await heading(stranger, 'Locked for now');
  expect(await words(stranger)).not.toMatch(foreign);
  const desk = await device(`${address}#desk=${teacher.token}`);
  await openMenu(desk);
  expect(await words(desk)).not.toMatch(foreign);
  await desk.goto('about:blank');

  await teacher.delete();
  for (const page of [pupil, desk]) {
    await page.goBack();
    await heading(page, 'This class has been deleted');
    await page.reload();
    await heading(page, 'This class has been deleted');
  }
  await button(stranger, 'Try again').click();
  await heading(stranger, 'Nothing has this code');
  expect(await words(stranger)).not.toMatch(foreign);
});
