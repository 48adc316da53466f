import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { makePuzzle, solverFor } from '../../shared/index.ts';
import { FEATURES } from '../../shared/view/features.ts';
import { violations } from '../support/axe.ts';
import { button, drawn, heading, PHONE, playByKeys, raceBegun, soon, useBrowser } from '../support/browser.ts';
import { play, setUp } from '../support/rooms.ts';
import { expectWholeWords, stretched } from '../support/words.ts';

const device = useBrowser();
const supports = FEATURES;
const DAY = 24 * 60 * 60 * 1000;
const STILL = { ...PHONE, reducedMotion: 'reduce' } as const;

/** From the position that the page draws. */
async function solve(page: Page, count?: number) {
  await page.locator('.columns [aria-disabled="false"]').first().waitFor();
  const start = await drawn(page);
  const goal = 'ABC'.indexOf(/(?:on|to) ([A-C])\b/.exec(await page.locator('main').innerText())?.[1] ?? 'C');
  await playByKeys(
    page,
    [...(await solverFor(makePuzzle({ disks: start.length, start, goal }))).moves()].slice(0, count),
  );
}

/** By a reload, since a pupil who comes anew is asked who they are. */
async function stretch(page: Page) {
  await page.evaluate((url) => history.replaceState(history.state, '', url), stretched(page.url()));
  await page.reload();
}

test('a challenge is played on two different days, with the first run as a marker, and is sent back', async () => {
  const { url, clock, server } = await setUp();
  const ada = await device(url, STILL);
  await button(ada, 'Challenge a friend').click();
  await heading(ada, 'Play first, then send it');
  await ada.getByText('A link for later works only').waitFor();
  await ada.getByLabel('Your name').fill('Ada');
  await button(ada, 'Start my try').click();
  await raceBegun(ada);
  const scramble = await drawn(ada);
  clock.skip(90_000);
  await ada.reload();
  await solve(ada);
  await heading(ada, 'Now see who can beat it');
  expect(await violations(ada)).toEqual([]);
  const link = ada.url();
  await ada.goto('about:blank');
  clock.skip(DAY);
  await server.restart();

  const bo = await device(link, STILL);
  await heading(bo, /Ada.* challenges you/);
  await button(bo, 'Start my try').click();
  await bo.getByRole('list', { name: 'Track' }).getByText('Ada').waitFor();
  expect(await drawn(bo)).toEqual(scramble);
  await solve(bo);
  await heading(bo, 'You lead');
  expect(await bo.locator('.ranking tbody tr').count()).toBe(2);
  await bo.getByRole('link', { name: 'Review' }).click();
  await bo.locator('.review').waitFor();
  await bo.goBack();
  await button(bo, 'Challenge back').click();
  await heading(bo, 'Play first, then send it');
  expect(bo.url()).not.toBe(link);
});

test('homework goes on through a restart and a change of device, closes on time, and is found by its title', async () => {
  const { url, create, server, clock } = await setUp();
  const teacher = await create({ kind: 'class', supports });
  const desk = await device(`${url}/r/${teacher.code}#desk=${teacher.token}`, { timezoneId: 'Europe/Madrid' });
  await button(desk, 'More…').click();
  await button(desk, 'Homework…').click();
  await desk.getByLabel('Title of the class').fill('Year 9 <b>');
  await button(desk, 'Remove task 2').click();
  await button(desk, 'Add code to fill in').click();
  await desk.getByRole('dialog').getByLabel('Language').selectOption('Python');
  await desk.getByLabel('Due').fill('2001-01-01T09:00');
  await button(desk, 'Set the homework').click();
  await desk.getByRole('dialog', { name: 'Homework' }).getByText('still to come').waitFor();
  const year = new Date().getFullYear() + 1;
  await desk.getByLabel('Due').fill(`${year}-06-01T09:00`);
  await button(desk, 'Set the homework').click();
  await heading(desk, 'Homework');

  const phone = await device(`${url}/r/${teacher.code}`, { ...STILL, timezoneId: 'America/New_York' });
  await phone.getByRole('textbox').fill('Grace');
  await phone.keyboard.press('Enter');
  await phone.getByText(/Due by .*June 1.* 3:00.AM EDT/).waitFor();
  await button(phone, 'Warm up first').click();
  await solve(phone);
  await button(phone, 'All tasks').click();
  await button(phone, 'Start the first task').click();
  await solve(phone);
  await button(phone, 'Continue').click();
  await solve(phone, 2);
  await phone.locator('[data-move-count]').getByText('2', { exact: true }).waitFor();
  await desk.locator('.pupil-card', { hasText: 'Grace' }).getByText('1 of 3 done').waitFor();
  expect(await violations(desk)).toEqual([]);
  await button(phone, /Class menu/).click();
  await button(phone, 'Use another device').click();
  const seatLink = new URL(await phone.getByRole('dialog').getByRole('textbox').inputValue());
  await server.restart();

  const tablet = await device(`${url}${seatLink.pathname}${seatLink.hash}`, STILL);
  await tablet.locator('[data-move-count]').getByText('2', { exact: true }).waitFor();
  await button(tablet, 'All tasks').click();
  expect(await violations(tablet)).toEqual([]);
  await button(tablet, 'Continue').click();
  await solve(tablet);
  await button(tablet, 'Continue').click();
  await button(tablet, /^Run/).waitFor();
  await button(tablet, 'All tasks').click();
  await tablet.getByText('2 of 3 done').first().waitFor();
  clock.skip(2 * 366 * DAY);
  await stretch(tablet);
  await tablet.locator('.homework .reach-note').waitFor();
  expect(await tablet.locator('.task-list button').count()).toBe(0);
  await expectWholeWords(tablet, 'closed homework', [
    'Year 9 <b>',
    'June',
    'Monday',
    'Tuesday',
    'Wednesday',
    'Thursday',
    'Friday',
    'Saturday',
    'Sunday',
    ' at ',
  ]);

  await desk.goto(url);
  await desk.getByRole('link', { name: /Year 9 <b>/ }).click();
  await button(desk, 'Start something else').click();
  await button(desk, 'End the homework?').click();
  await button(desk, /^Report/).click();
  await soon(() => desk.locator('.sheet td.perfect').count()).toBe(2);
});

test('a class finds the pattern: the table, 7 + 1 + 7, a prediction, the guesses, the rule and the monks', async () => {
  const { url, create, join } = await setUp();
  const teacher = await create({ kind: 'class', supports });
  const desk = await device(`${url}/r/${teacher.code}#desk=${teacher.token}`);
  const wall = await device(`${url}/w/${teacher.code}`);
  const phone = await device(`${url}/r/${teacher.code}`, STILL);
  await button(desk, 'For children: find the pattern').click();
  await button(phone, 'Try 1 disk').click();
  await phone.locator('.columns [aria-disabled="false"]').first().waitFor();
  await phone.keyboard.type('abbc');
  await phone.getByText('Solved in 2 moves. It can be done in fewer').first().waitFor();
  await button(phone, 'Carry on').click();

  const other = await join(teacher.code, { supports });
  for (const task of [0, 1, 2, 3]) await other.begin(task).then(() => play(other));
  await soon(() => wall.locator('.pattern-table td b').allTextContents()).toEqual(['1', '3', '7', '15', '?']);
  expect(await phone.locator('main').innerText()).not.toMatch(/best possible|\b(7|15) moves/i);
  for (const disks of [2, 3, 4]) {
    await button(phone, `Try ${disks} disks`).click();
    await solve(phone);
    await button(phone, 'Carry on').click();
  }
  expect(await violations(phone)).toEqual([]);
  await button(phone, 'Look at my moves').click();
  await button(phone, 'Step forward').click();
  await button(phone, 'It just moved!').click();
  await phone.locator('.pattern-caption').getByText('That was disk 1').waitFor();
  for (let move = 1; move < 8; move++) await phone.keyboard.press('ArrowRight');
  await button(phone, 'It just moved!').click();
  await heading(phone, '7 + 1 + 7 = 15');
  // The second half of a double tap does not skip it.
  await button(phone, 'Carry on').dispatchEvent('click', { detail: 2 });
  await button(phone, 'Carry on').click();
  await button(phone, 'Predict 5 disks').click();
  await phone.getByLabel('Your prediction').fill(' 31');
  await button(phone, 'Test it').click();
  await solve(phone);
  await phone.getByText('Just as you predicted!').first().waitFor();
  await other.class.answer({ prediction: 30 });

  await button(desk, 'Show the predictions').click();
  await soon(() => wall.locator('.split b').allTextContents()).toEqual(['30', '31']);
  expect(await violations(wall)).toEqual([]);
  await button(desk, 'Ask about 64 disks').click();
  await button(phone, 'A day').click();
  await desk.getByText('1 of 2 have guessed').waitFor();
  await button(desk, 'Show the guesses').click();
  await wall.getByRole('listitem').getByText('1 pupil').waitFor();
  await button(desk, 'Show the rule').click();
  await wall.getByText('585 billion years').waitFor();
  await stretch(phone);
  await phone.locator('.pattern-rule').waitFor();
  await expectWholeWords(phone, 'the rule', ['billion']);
  await button(desk, 'Show the monks').click();
  await heading(wall, 'The monks’ tower');
});
