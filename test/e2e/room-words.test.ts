// The home page and every screen of a room and a class, on a small phone, in the pseudo-language.
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Room } from '../../client/sdk/index.ts';
import { makePuzzle } from '../../shared/index.ts';
import { PHONE, playByKeys, raceBegun, useBrowser } from '../support/browser.ts';
import { bestMoves, play, setUp } from '../support/rooms.ts';
import { expectWholeWords, stretched, wordFaults } from '../support/words.ts';

const device = useBrowser();
const phone = (url: string) => device(stretched(url), { ...PHONE, reducedMotion: 'reduce' });
const MENU = '.top-bar > [aria-haspopup]';

/** Finds our words by their first letters, which the pseudo-language only accents. */
function words(english: string) {
  const [plain, accented] = ['abcdefghijklmnopqrstuvwxyz', 'áƀçďéƒĝĥíĵķĺɱñóƥɋŕšţúṽŵẋýž'];
  const letters = english.replace(/[a-z]/gi, (letter) => accented[plain.indexOf(letter.toLowerCase())]);
  return new RegExp(letters.replaceAll(' ', '\\S* '), 'i');
}

/** Straight to the button, since a finger would have to wait out each gesture. */
const press = (page: Page, english: string) =>
  page
    .getByRole('button', { name: words(english) })
    .last()
    .dispatchEvent('click');

function inspector(room: Room) {
  const names = new Set<string>();
  room.subscribe(({ players }) => {
    for (const { name } of players) names.add(name);
  });
  async function screen(page: Page, shown: string) {
    await page.locator(shown).first().waitFor();
    await expectWholeWords(page, shown, [...names, ...room.state.players.map(({ name }) => name)]);
  }
  async function close(page: Page) {
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  /** Every dialog that these buttons open. */
  async function dialogs(page: Page, openers: string) {
    await page.locator(openers).first().waitFor();
    for (const opener of await page.locator(openers).all()) {
      await opener.dispatchEvent('click');
      await screen(page, 'dialog');
      await close(page);
    }
  }
  /** A screen within the room's menu. */
  async function inMenu(page: Page, english: string, shown: string) {
    await page.locator(MENU).dispatchEvent('click');
    await press(page, english);
    await screen(page, shown);
    await close(page);
  }
  return { screen, close, dialogs, inMenu };
}

test('the check finds plain words, and words that do not fit', async () => {
  const page = await phone((await setUp()).url);
  await page.locator('.code-box input').fill('?');
  await page.keyboard.press('Enter');
  await page.locator('.code-box .problem').waitFor();
  await expectWholeWords(page, 'home');

  await page.locator('.pitch').evaluate((pitch) => {
    const [heading, text] = [pitch.querySelector('h1'), pitch.querySelector('p')];
    pitch.append('Plain words');
    heading.title = 'Plain title';
    heading.ariaLabel = 'Plain label';
    Object.assign(text.style, { whiteSpace: 'nowrap', overflow: 'hidden', width: '100px' });
    Object.assign(document.querySelector('.on-your-own a').style, { whiteSpace: 'nowrap', marginLeft: '340px' });
  });
  expect((await wordFaults(page)).map((fault) => fault.replace(/: [^a-zA-Z].*/s, ''))).toEqual([
    'untranslated: Plain words',
    'untranslated: Plain label',
    'untranslated: Plain title',
    'overflows: the page scrolls sideways',
    'cut off by p.soft',
    'cut off by the window',
  ]);
});

test('a room of friends', { timeout: 120_000 }, async () => {
  const { url, create, join, skip } = await setUp();
  const host = await create();
  const { code } = host;
  const { screen, dialogs, inMenu } = inspector(host);
  const [guest, viewer] = await Promise.all([phone(`${url}/r/${code}`), phone(`${url}/w/${code}`)]);
  const rival = await join(code);
  await host.addBot('beginner');
  await host.configure({ disks: 3, rule: 'cyclic', winBy: 'moves', timeLimitMs: 120_000 });
  await screen(guest, '.lobby .kind');
  await screen(viewer, '.lobby .kind');
  await dialogs(viewer, MENU);
  await inMenu(guest, 'Use another device', '.private-qr svg');

  await host.start();
  await screen(guest, '.race');
  await raceBegun(guest);
  await rival.until(({ round }) => round?.stage === 'playing');
  await Promise.all([play(rival), play(host, 2)]);
  await screen(guest, '.racetrack :text("✓")');
  await screen(viewer, '.watch');
  await playByKeys(guest, [[0, 1], [1, 2], ...(await bestMoves(host))]);
  await screen(guest, '.watch .finished');
  await host.giveUp();
  await screen(guest, '.recap');
  await screen(viewer, '.recap');
  await host.present(makePuzzle({ disks: 20 }));
  await screen(guest, '.solver-run');
  await host.present(makePuzzle({ disks: 3 }), { method: 'recursive', lesson: 'pseudocode' });
  await screen(guest, '.lesson');

  // The guest becomes the host.
  await host.toLobby();
  await host.remove(rival.playerId);
  await host.setLocked(true);
  await host.leave();
  await screen(guest, '.presets');
  await dialogs(guest, '[aria-haspopup]');
  await press(guest, 'Start race');
  await guest.locator('.race').waitFor();
  await skip(3000);
  await screen(guest, '.race');
  await skip(125_000);
  await screen(guest, '.results');
  await press(guest, 'Review');
  await screen(guest, '.reviewing');
  await press(guest, 'Results');
  await press(guest, 'Show the solution');
  await screen(guest, '.solver-run .exits');

  await viewer.goto(stretched(`${url}/r/${code}`));
  await screen(viewer, '.notice');
  await guest.goto(stretched(`${url}/r/${code}#seat=${rival.token}`));
  await screen(guest, '.notice .link-box');
});

test('a class', { timeout: 120_000 }, async () => {
  const { url, join, watch, skip } = await setUp();
  const desk = await phone(url);
  await press(desk, 'Teach a class');
  await desk.locator('.invitation').waitFor();
  const seen = await watch(desk.url());
  const { code } = seen;
  const { screen, close, dialogs, inMenu } = inspector(seen);
  const [pupil, wall] = await Promise.all([phone(`${url}/r/${code}`), phone(`${url}/w/${code}`)]);
  const others = await Promise.all([join(code), join(code), join(code)]);
  const all = async (...shown: string[]) => {
    for (const [index, page] of [desk, wall, pupil].entries()) await screen(page, shown[index]);
  };

  await press(desk, 'Ask for real names');
  await screen(pupil, '.real-name');
  await pupil.locator('#real-name').fill('А. Б.');
  await pupil.keyboard.press('Enter');
  await all('.real', '.arrivals li', '.play-board');
  await dialogs(desk, `${MENU}, .save-reminder > button, nav [aria-haspopup]`);
  await inMenu(desk, 'Sign out', 'dialog h3');
  await inMenu(desk, 'Use another device', '.private-qr svg');
  await dialogs(pupil, MENU);

  await press(desk, 'Let them try');
  await Promise.all(others.map((other) => other.until(({ activity }) => activity === 'explore')));
  await play(others[0]);
  await all('.pupil-card.good', '.headcount', '.foot');
  await desk.locator('.pupil-card').last().dispatchEvent('click');
  await screen(desk, 'dialog .close-up');
  await press(desk, 'Give a new link');
  await screen(desk, 'dialog .armed');
  await close(desk);
  await press(desk, 'Pause all');
  await all('.next-step.paused', '.paused-flag', '.notice.paused');

  await press(desk, 'Start the relay');
  await all('.relay-desk', '.relay-one', '.relay-phone');
  await dialogs(desk, '.relay-desk button');
  await press(desk, 'Stop and show the code');
  await press(desk, 'Stop every team');
  await all('.next-step .primary', '.relay-ending', '.relay-ending');

  await press(desk, 'Start the lesson');
  await all('.lesson', '.lesson', '.lesson');
  await press(desk, 'Ask for the next move');
  await pupil.locator('.play-board').waitFor();
  await playByKeys(pupil, [[0, 1]]);
  await all('.headcount', '.headcount', '.own-answer');
  await press(desk, 'Show the split');
  await all('.split', '.split', '.split');
  await press(desk, 'Reveal');
  await all('.split .right', '.split .right', '.split .right');
  await press(desk, 'Carry on');

  await press(desk, 'Race 4 disks');
  await all('.next-step .stat', '.stats', '.race');
  await skip(3000);
  await Promise.all(others.map((other) => other.until(({ round }) => round?.stage === 'playing')));
  await Promise.all([play(others[0]), play(others[1], 3)]);
  await press(desk, 'End round');
  await press(desk, 'End for all');
  await all('.pupil-card.good', '.look-back-row', '.look-back-row');
  await press(desk, 'See the report');
  await screen(desk, '.sheet table');

  const returning = await pupil.context().newPage();
  await returning.goto(`${url}/r/${code}`);
  await screen(returning, '.notice');
});
