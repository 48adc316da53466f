import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { makePuzzle, solverFor } from '../../shared/index.ts';
import {
  button,
  centreOf,
  drawn,
  heading,
  PHONE,
  playByTouch,
  raceBegun,
  rod,
  soon,
  useBrowser,
} from '../support/browser.ts';
import { play, seatIn, setUp } from '../support/rooms.ts';

const device = useBrowser();

/** Counts the presses that reach a control, so that a test need not know what lies under the finger. */
async function countClicks(page: Page) {
  await page.evaluate(() => {
    Object.assign(window, { clicked: [] });
    document.addEventListener('click', ({ target }) => {
      const control = target.closest('a, button, label');
      if (control) window.clicked.push(control.textContent);
    });
  });
  return () => page.evaluate(() => window.clicked.splice(0));
}

async function tapTwice(control: Locator, gapMs: number) {
  await control.tap({ trial: true });
  const { x, y } = await centreOf(control);
  const { touchscreen } = control.page();
  const first = touchscreen.tap(x, y);
  // Not after the first is done, or a busy machine would stretch the gap.
  await new Promise((resolve) => setTimeout(resolve, gapMs));
  await Promise.all([first, touchscreen.tap(x + 2, y + 1)]);
}

test('among friends, a held or doubled press does one thing', async () => {
  const { url, join, skip } = await setUp();
  const page = await device(url, PHONE);
  await button(page, 'Race friends').tap();
  await button(page, 'Single race').tap();
  await button(page, 'Quick').tap();
  const guest = await join(page.url());
  await guest.until(({ settings }) => settings.disks === 3);
  const clicks = await countClicks(page);
  async function begin(start: string) {
    await button(page, start).tap();
    await guest.until(({ round }) => round?.stage === 'countdown');
    await skip(3000);
    await raceBegun(page);
    await clicks();
  }

  await begin('Start race');
  await play(guest);
  const moves = [...(await solverFor(makePuzzle({ disks: 3 }))).moves()];
  await playByTouch(page, moves.slice(0, -1));
  await rod(page, 0).tap();
  // The last press is held until the results are under it, wherever on the rod they put a button.
  const { x, y } = await centreOf(rod(page, 2));
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await button(page, 'Rematch').evaluate(
    (rematch, at) => {
      rematch.style.cssText = `position: fixed; left: ${at.x - 50}px; top: ${at.y - 20}px`;
    },
    { x, y },
  );
  await Promise.all([
    touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
    page.touchscreen.tap(x, y),
  ]);
  expect(await clicks()).toEqual([]);

  await begin('Rematch');
  await tapTwice(button(page, 'End round'), 100);
  await button(page, 'End for all?').waitFor();
  expect(await clicks()).toHaveLength(1);
  // A driver that presses again at once is made to wait, and is not ignored.
  await button(page, 'Give up').tap();
  await page.locator('.armed').tap();
  await soon(() => seatIn(guest, guest.state.hostId)?.status).toBe('gave-up');

  await page.locator('.race').waitFor({ state: 'detached' });
  await button(page, 'End round').focus();
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await Promise.all([page.keyboard.up('Enter'), page.keyboard.press('Enter')]);
  await button(page, 'End for all?').waitFor();
  expect(await clicks()).toHaveLength(3);
  await button(page, 'End for all?').tap();

  await tapTwice(button(page, 'Change puzzle'), 200);
  await tapTwice(button(page, 'More…'), 60);
  await heading(page, 'Choose the puzzle');
  expect((await clicks()).slice(1)).toEqual(['Change puzzle', 'More…']);
  expect(guest.state.activity).toBe('lobby');
});

test('on the desk, a double click on Reveal or Cancel goes no further', async () => {
  const { url, create, join } = await setUp();
  const teacher = await create({ kind: 'class' });
  const pupil = await join(teacher.code);
  await teacher.present(makePuzzle({ disks: 3 }), { lesson: 'python' });
  await teacher.class.openVote();
  teacher.close();
  const desk = await device(`${url}/r/${teacher.code}#desk=${teacher.token}`);
  const clicks = await countClicks(desk);
  async function clickAround(name: string, next: string) {
    await button(desk, name).click();
    await button(desk, next).waitFor();
    await desk.mouse.down();
    await desk.mouse.up();
    expect(await clicks()).toEqual([name]);
  }
  await clickAround('Cancel', 'Race 4 disks');
  await clickAround('Ask for the next move', 'Reveal');
  await clickAround('Reveal', 'Carry on');
  expect(pupil.state.run?.vote?.answer).toBeDefined();
});

test('fast presses on a control that stays as it is all count', async () => {
  const { url } = await setUp();
  const page = await device(`${url}/play?disks=3`);
  await button(page, 'Change Puzzle').click();
  await button(page, 'More disks').click({ clickCount: 3 });
  expect(await page.getByLabel('Disks', { exact: true }).inputValue()).toBe('6');
  // Leaving the field rewords the button under the press.
  await page.getByLabel('Disks', { exact: true }).fill('4');
  await button(page, /^Play /).dblclick();
  await heading(page, /4 disks/);
  expect(await page.locator('.disk.held').count()).toBe(0);

  for (const index of [0, 1, 0, 2, 1, 2]) await rod(page, index).click();
  await button(page, 'Solve it from here').click();
  await button(page, 'Back to my game').dblclick();
  await button(page, 'Undo').dblclick();
  await soon(() => drawn(page)).toEqual([1, 0, 0, 0]);
  await button(page, 'Redo').focus();
  for (let press = 0; press < 2; press++) await page.keyboard.press('Enter');
  await soon(() => drawn(page)).toEqual([2, 2, 0, 0]);
});
