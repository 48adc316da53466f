// A lesson for those who use only a keyboard, a screen reader or a high zoom.
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { violations } from '../support/axe.ts';
import { announced, button, drawn, heading, playByKeys, raceBegun, soon, useBrowser } from '../support/browser.ts';
import { bestMoves, play, setUp } from '../support/rooms.ts';

const device = useBrowser();
const STILL = { reducedMotion: 'reduce' } as const;
const MOST_TABS = 60;
/** A laptop at 200% and at 400%, and at its own size. */
const WINDOWS = [
  { width: 640, height: 360 },
  { width: 320, height: 568 },
  { width: 1280, height: 720 },
];

/** What has the focus, provided that a ring shows it. */
const ringed = (page: Page) =>
  page.evaluate(() => {
    const focused = document.activeElement;
    const wearer = focused.matches('h1.unseen') ? document.querySelector('.narration') : focused;
    const hasRing = focused !== document.body && wearer && getComputedStyle(wearer).outlineStyle !== 'none';
    return hasRing ? (focused.ariaLabel ?? focused.textContent) : undefined;
  });

async function tabTo(target: Locator) {
  const element = await target.elementHandle();
  for (let tabs = 0; !(await element.evaluate((it) => it === document.activeElement)); tabs++) {
    expect(tabs, `Tab never reaches ${target}`).toBeLessThan(MOST_TABS);
    await target.page().keyboard.press('Tab');
  }
  expect(await ringed(target.page())).toBeDefined();
}

async function use(page: Page, name: string | RegExp) {
  await tabTo(button(page, name).first());
  await page.keyboard.press('Enter');
}

/** Whatever makes the page scroll sideways, or lies over the part of the screen that follows it. */
const spills = (page: Page) =>
  page.evaluate(() => {
    const found = document.documentElement.scrollWidth > innerWidth ? ['the page'] : [];
    for (const part of document.querySelectorAll('.teacher > *, .pupil > *, .projector > *')) {
      const clips = getComputedStyle(part).overflowY !== 'visible';
      if (!clips && part.scrollHeight > part.clientHeight + 8) found.push(part.className);
    }
    return found;
  });

async function audit(...pages: Page[]) {
  for (const page of pages) {
    for (const size of WINDOWS) {
      await page.setViewportSize(size);
      await soon(async () => ({ ...size, spills: await spills(page) })).toEqual({ ...size, spills: [] });
    }
    expect(await violations(page)).toEqual([]);
  }
}

async function auditDialog(page: Page, opener: string | RegExp) {
  await use(page, opener);
  await page.getByRole('dialog').waitFor();
  await audit(page);
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(await ringed(page)).toMatch(opener);
}

/** The screen has changed: the focus is on its heading, and a screen reader has been told. */
async function arrives(page: Page, focus: string | RegExp, words: string | RegExp = focus) {
  await soon(async () => (await ringed(page)) ?? 'no ring').toMatch(focus);
  await soon(() => announced(page)).toMatch(words);
}

test('a teacher and a pupil go through a lesson by keyboard, and every screen passes an audit', {
  timeout: 240_000,
}, async () => {
  const { url, join } = await setUp();
  const desk = await device(url, STILL);
  const [wall] = await Promise.all([desk.waitForEvent('popup'), use(desk, 'Teach a class')]);
  await arrives(desk, 'Let the class join');
  await use(desk, 'Ask for real names');

  const pupil = await device(desk.url(), STILL);
  await soon(() => announced(pupil)).toBe('Your teacher asks for your real name.');
  await audit(pupil);
  await tabTo(pupil.getByLabel('What is your real name?'));
  await pupil.keyboard.type('Ada\n');
  await arrives(pupil, 'You are in');
  const others = await Promise.all([1, 2, 3, 4].map(() => join(desk.url())));
  await heading(wall, '5 here');
  await audit(desk, wall, pupil);
  for (const opener of ['Explore…', 'Race…']) await auditDialog(desk, opener);

  await use(desk, 'Let them try 3 disks');
  await arrives(desk, 'Exploring 3 disks');
  await arrives(pupil, 'Move the tower to C');
  await use(pupil, /^Rod A/);
  await use(pupil, /^Rod B/);
  await soon(() => drawn(pupil)).toEqual([1, 0, 0]);
  await auditDialog(desk, /Ada/);
  await use(desk, /Ada/);
  await use(desk, 'Show on the projector');
  await desk.getByRole('dialog').waitFor({ state: 'detached' });
  await audit(pupil);
  await desk.keyboard.press('p');
  await arrives(pupil, 'Paused');
  await soon(() => announced(desk)).toMatch('Paused');
  await audit(desk, wall, pupil);

  // From a dialog, whose button must not keep the space bar.
  await use(desk, 'Lesson…');
  await audit(desk);
  await use(desk, 'Show everyone');
  await arrives(desk, 'Lesson: 3 disks');
  await arrives(pupil, 'The lesson, led by the teacher');
  for (let step = 0; step < 4; step++) await desk.keyboard.press('ArrowRight');
  for (const page of [desk, pupil]) await soon(() => announced(page)).toMatch('just move disk 1 from A to C');
  await audit(desk, wall, pupil);
  await use(pupil, 'Look around on my own');
  await arrives(pupil, 'The lesson, on your own');
  await audit(pupil);

  await use(desk, 'Ask for the next move');
  await arrives(desk, 'Vote 1');
  await arrives(pupil, 'What is the next move?');
  await playByKeys(pupil, [[2, 1]]);
  await soon(() => announced(pupil)).toBe('Your answer: Disk 1 from C to B.');
  await use(pupil, 'Change my answer');
  await arrives(pupil, 'What is the next move?');
  await playByKeys(pupil, [[0, 1]]);
  await soon(() => announced(pupil)).toBe('Your answer: Disk 2 from A to B.');
  await audit(wall, pupil);
  await use(desk, 'Reveal');
  await arrives(desk, 'Vote 1', 'Vote 1. Disk 2 from A to B. 1 of 1 had it right.');
  await arrives(pupil, 'Right!');
  await audit(desk, pupil);

  await use(desk, 'Carry on');
  await arrives(desk, 'Lesson: 3 disks');
  await use(desk, 'Race 4 disks');
  await arrives(desk, 'Racing: 4 disks');
  await audit(pupil, desk);
  await raceBegun(pupil);
  expect(await ringed(pupil)).toMatch(/^Rod A/);
  await Promise.all(others.map((other) => other.until(({ round }) => round?.stage === 'playing')));
  await playByKeys(pupil, await bestMoves(others[0]));
  await arrives(pupil, 'Perfect!');
  await Promise.all(others.map((other, index) => play(other, 15 - 4 * index)));
  await use(desk, 'End round');
  // A second press at once would be the rest of a double press.
  await desk.waitForTimeout(600);
  await desk.keyboard.press('Enter');
  await arrives(desk, 'Results: 4 disks');
  await audit(wall, pupil);
  await use(pupil, 'Review my moves');
  await pupil.getByText('accuracy').first().waitFor();
  await audit(pupil);

  await use(desk, 'See the report');
  await soon(() => ringed(desk)).toBe('Report');
  await desk.getByRole('table').waitFor();
  await audit(desk);
  await Promise.all([desk.waitForEvent('download'), use(desk, 'Download CSV')]);

  await use(desk, /^Report/);
  await use(desk, /Ada/);
  await use(desk, 'Remove from the class');
  await soon(() => ringed(desk)).toMatch('Pupils');
  await soon(() => ringed(pupil)).toBe('You were removed');
  await audit(pupil);
});

test('the lesson alone can be reached, changed and finished by keyboard', async () => {
  const page = await device((await setUp()).url, STILL);
  await tabTo(page.getByRole('link', { name: 'Learn recursion' }));
  await page.keyboard.press('Enter');
  await soon(() => ringed(page)).toBe('Learn recursion');
  await auditDialog(page, /Growth/);

  await use(page, /Change lesson/);
  await tabTo(page.getByRole('dialog').getByLabel('Language'));
  await page.keyboard.press('ArrowDown');
  await audit(page);
  await use(page, 'Done');
  await soon(() => ringed(page)).toMatch('Change lesson');

  await use(page, /^2 A/);
  await soon(() => announced(page)).toMatch(/2 disks/);
  await use(page, 'Step out');
  await soon(() => drawn(page)).toEqual([1, 1, 0]);
  await use(page, 'Map');
  await audit(page);
  await page.keyboard.press('End');
  await arrives(page, 'Map', 'Solved: 3 disks are on C after 7 moves.');
});
