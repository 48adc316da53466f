// A seat moves between devices, and a device between pupils.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, drawn, heading, playByKeys, raceBegun, soon, useBrowser } from '../support/browser.ts';
import { setUp } from '../support/rooms.ts';

const device = useBrowser();
const ownName = (page: Page) => page.locator('.own-name .name').textContent();
const privateLink = async (page: Page) => {
  await page
    .getByRole('dialog')
    .getByRole('img', { name: /QR code/ })
    .waitFor();
  return page.getByLabel('Private link').inputValue();
};

async function tab(beside: Page, url: string) {
  const page = await beside.context().newPage();
  await page.goto(url);
  return page;
}

test('a private link carries a seat to another browser, and takes the place of a seat there only when asked to', async () => {
  const { url, create, begin } = await setUp();
  const host = await create({ name: 'Host' });
  const invitation = `${url}/r/${host.code}`;
  const [inChat, browser] = await Promise.all([device(invitation), device(invitation)]);
  const second = await browser.getByLabel('Your name').inputValue();
  await button(inChat, /Room menu/).click();
  await button(inChat, 'Use another device').click();
  const link = await privateLink(inChat);

  await browser.goto(link);
  await heading(browser, 'This browser already has a seat');
  expect(browser.url()).toBe(invitation);
  await button(browser, 'Keep this seat').click();
  expect(await browser.getByLabel('Your name').inputValue()).toBe(second);

  // A link that is no good costs nothing, even when it is chosen.
  await browser.goto(`${invitation}#seat=${'0'.repeat(32)}`);
  await button(browser, 'Switch').click();
  await button(browser, 'Go on without the link').click();
  expect(await browser.getByLabel('Your name').inputValue()).toBe(second);

  await host.configure({ disks: 3 });
  await begin(host);
  await raceBegun(inChat);
  await playByKeys(inChat, [[0, 2]]);
  await browser.goto(`${link}).`);
  await button(browser, 'Switch').click();
  await soon(() => drawn(browser)).toEqual([2, 0, 0]);
  await heading(inChat, 'Open somewhere else');
  expect(browser.url()).toBe(invitation);
  expect(host.state.players).toHaveLength(3);
});

test('a teacher saves the recovery link, and gives a pupil a new link, which ends the old', async () => {
  const { url, watch } = await setUp();
  const desk = await device(url, { hasTouch: true });
  await button(desk, 'Teach a class').click();
  await button(desk, 'Let them try 3 disks').click();
  const invitation = desk.url();
  const flat = await device(invitation);
  await heading(flat, 'Move the tower to C');
  await playByKeys(flat, [[0, 2]]);
  const name = await ownName(flat);

  await button(desk, 'Save the recovery link').click();
  await button(desk, 'Download it').waitFor();
  expect(await button(desk, 'I have saved it').count()).toBe(0);
  const [file] = await Promise.all([desk.waitForEvent('download'), button(desk, 'Download it').click()]);
  const [recovery] = /http\S+/.exec(readFileSync(await file.path(), 'utf8'));
  await button(desk, 'I have saved it').click();
  await desk.reload();
  await button(desk, name).click();
  expect(await button(desk, 'Save the recovery link').count()).toBe(0);
  await button(desk, 'Give a new link').click();
  await button(desk, 'End their old link').click();
  const link = await privateLink(desk);

  await heading(flat, 'This seat has a new link');
  await flat.reload();
  await heading(flat, 'This seat has a new link');
  await desk.goto(link);
  await button(desk, 'Back to the desk').click();
  await button(desk, 'Pause all').waitFor();

  await flat.goto(link);
  await soon(() => drawn(flat)).toEqual([2, 0, 0]);
  expect([await ownName(flat), flat.url()]).toEqual([name, invitation]);
  expect((await watch(invitation)).state.players).toHaveLength(1);

  // As Safari does after a week.
  await desk.evaluate(() => localStorage.clear());
  await button(await tab(desk, recovery), 'Pause all').waitFor();

  // A laptop's address, or a tunnel's, may be another tomorrow.
  const tomorrow = await device(url);
  await tomorrow.getByPlaceholder('Code or link').fill(recovery.replace(url, 'https://yesterday.example'));
  await tomorrow.keyboard.press('Enter');
  await button(tomorrow, 'Pause all').waitFor();
});

test('a tablet whose pupil has gone to another device names the seat, and offers the next pupil their own', async () => {
  const { url, create } = await setUp();
  const teacher = await create({ kind: 'class' });
  const tablet = await device(`${url}/r/${teacher.code}`);
  const name = await ownName(tablet);
  await button(tablet, /Class menu/).click();
  await button(tablet, 'Use another device').click();
  const phone = await device(await privateLink(tablet));

  await button(tablet, `Carry on here as ${name}`).waitFor();
  await button(tablet, "I'm someone else").click();
  expect(await ownName(tablet)).not.toBe(name);
  await Promise.all([tablet.reload(), phone.reload()]);
  expect(await ownName(phone)).toBe(name);
  await soon(() => teacher.state.players.map(({ connected }) => connected)).toEqual([true, true]);
});

test('a shared tablet asks who has it in a new tab or after a break, and never records one pupil as another', async () => {
  const { url, create, begin } = await setUp();
  const teacher = await create({ kind: 'class' });
  await teacher.class.askRealNames(true);
  const invitation = `${url}/r/${teacher.code}`;
  const realNames = () => teacher.state.players.map(({ realName, connected }) => [realName, connected]);
  async function answer(page: Page, realName: string) {
    await page.getByLabel('What is your real name?').fill(realName);
    await page.keyboard.press('Enter');
    await heading(page, 'You are in!');
    return ownName(page);
  }

  const first = await device(invitation);
  const ada = await answer(first, 'Ada');
  await first.reload();
  await heading(first, 'You are in!');

  // While the class is locked, the seat that the tablet has is not thrown away for one that it cannot get.
  await teacher.setLocked(true);
  const second = await tab(first, invitation);
  await heading(second, `Are you still ${ada}?`);
  await button(second, "I'm someone else").click();
  await heading(second, 'Locked for now');
  await first.reload();
  expect(await ownName(first)).toBe(ada);
  await teacher.setLocked(false);
  await button(second, 'Try again').click();
  const bob = await answer(second, 'Bob');
  await heading(first, `Are you still ${bob}?`);
  await first.close();
  await soon(realNames).toEqual([
    ['Ada', false],
    ['Bob', true],
  ]);

  // Bob only watches for twenty minutes of a lesson, and then the tablet is left on the table.
  async function later(minutes: number) {
    await second.evaluate((ms) => {
      const { now } = Date;
      Date.now = () => now() + ms;
      document.dispatchEvent(new Event('visibilitychange'));
    }, minutes * 60_000);
  }
  await later(10);
  await teacher.class.setPaused(true);
  await heading(second, 'Paused');
  await later(10);
  await teacher.class.setPaused(false);
  await heading(second, 'You are in!');
  await later(20);
  await heading(second, `Are you still ${bob}?`);
  await button(second, 'Yes, carry on').click();
  expect(await ownName(second)).toBe(bob);

  // With the clock running, the question does not stand in the way.
  await begin(teacher);
  const third = await tab(second, invitation);
  await raceBegun(third);
  await button(third, "I'm someone else").waitFor();

  // A new tab is no way round a removal.
  await teacher.remove(teacher.state.players[1].id);
  await heading(third, 'You were removed');
  await heading(await tab(third, invitation), 'You were removed');
});
