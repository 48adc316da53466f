import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { button, heading, soon, useBrowser } from '../support/browser.ts';
import { startLink } from '../support/link.ts';
import { play, playerIn, setUp } from '../support/rooms.ts';

const device = useBrowser();
const atDesk = (page: Page) => button(page, 'Pause all').waitFor();
const openMenu = (page: Page) => button(page, /Class menu/).click();
const recoveryLink = (page: Page) => page.getByLabel('Recovery link').inputValue();

async function tab(beside: Page, url: string) {
  const page = await beside.context().newPage();
  await page.goto(url);
  return page;
}

async function replaceLink(desk: Page) {
  await button(desk, 'Replace the recovery link').click();
  await button(desk, 'End the old link everywhere?').click();
}

test('after signing out, no tab and no step Back has the desk, and the old link is dead', async () => {
  const { url, create, join, begin, watch } = await setUp();
  const teacher = await create({ kind: 'class' });
  const { code } = teacher;
  const [first, last] = [await join(code), await join(code)];
  await begin(teacher, makePuzzle({ disks: 2 }));
  await play(first);
  await teacher.end();
  const oldLink = `${url}/r/${code}#desk=${teacher.token}`;

  const older = await device(oldLink);
  await button(older, 'See the report').click();
  const replayPath = await older
    .getByRole('link', { name: /Replay/ })
    .first()
    .getAttribute('href');
  const replay = await tab(older, url + replayPath);
  await replay.getByText(playerIn(last).name).first().waitFor({ state: 'attached' });
  const desk = await tab(older, `${url}/r/${code}`);
  await atDesk(desk);
  await desk.getByRole('link', { name: 'Hanoi Live' }).click();
  await desk.getByRole('link', { name: code.slice(3) }).click();

  await openMenu(desk);
  await button(desk, 'Sign out of this browser').click();
  await replaceLink(desk);
  await desk.getByText('This is the new link').waitFor();
  const newLink = await recoveryLink(desk);
  await Promise.all([replay.waitForEvent('load'), button(desk, 'I have saved it').click()]);

  await heading(older, 'Signed out');
  await heading(replay, 'Replay');
  expect(await replay.content()).not.toContain(playerIn(last).name);
  await desk.goBack();
  await desk.goBack();
  await heading(desk, 'Signed out');
  await desk.reload();
  await heading(desk, 'Signed out');
  const kept = await desk.evaluate(() => JSON.stringify([history.state, { ...localStorage }]));
  for (const link of [oldLink, newLink]) expect(kept).not.toContain(link.split('=')[1]);
  expect((await watch(code)).state.players).toHaveLength(2);

  await older.goto(oldLink);
  await heading(older, 'This recovery link no longer works');
  await desk.goto(newLink);
  await atDesk(desk);
});

test('a replacement whose answer is lost keeps the class, its projector carries on, and other devices are told', async () => {
  const { url, create, watch } = await setUp();
  const link = await startLink(url);
  const { code, token } = await create({ kind: 'class' });
  const viewer = await watch(code);
  const elsewhere = await device(`${url}/r/${code}#desk=${token}`);
  await atDesk(elsewhere);
  const desk = await device(`${link.url}/r/${code}#desk=${token}`);
  await atDesk(desk);
  const wall = await tab(desk, `${link.url}/w/${code}`);
  await heading(wall, 'Scan the code');

  await openMenu(desk);
  await button(desk, 'Replace the recovery link').click();
  await button(desk, 'End the old link everywhere?').hover();
  link.goDead({ up: false, down: true });
  await button(desk, 'End the old link everywhere?').click();
  await desk.getByText('either link may be the one that works').waitFor();
  const headers = { Authorization: `Bearer ${token}` };
  await soon(async () => (await fetch(`${url}/api/rooms/${code}/results`, { headers })).ok).toBe(false);
  await desk.close();
  link.revive();
  link.cut();

  await soon(async () => {
    if (!viewer.state.paused) await wall.keyboard.press('p');
    await wall.waitForTimeout(200);
    return viewer.state.paused;
  }).toBe(true);
  await button(await tab(wall, `${link.url}/r/${code}`), 'Resume all').waitFor();

  await button(elsewhere, 'Carry on here').click();
  await heading(elsewhere, 'This recovery link no longer works');
  await elsewhere.reload();
  await heading(elsewhere, 'This recovery link no longer works');
  expect(viewer.state.players).toEqual([]);
});

test('where storage is forbidden, a reload keeps the desk, and signing out still reaches the projector', async () => {
  const { url, create } = await setUp();
  const { code, token } = await create({ kind: 'class' });
  const desk = await device();
  await desk.context().addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  });
  await desk.goto(`${url}/r/${code}#desk=${token}`);
  await atDesk(desk);
  await desk.reload();
  const [wall] = await Promise.all([desk.waitForEvent('popup'), button(desk, 'Projector').click()]);
  await heading(wall, 'Scan the code');
  await openMenu(desk);
  await button(desk, 'Sign out of this browser').click();
  await Promise.all([wall.waitForEvent('websocket'), button(desk, 'I have saved it').click()]);
  await openMenu(wall);
  await wall.getByRole('link', { name: 'Join as a pupil' }).waitFor();
});
