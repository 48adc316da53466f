import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { Room } from '../../client/sdk/index.ts';
import { solverFor } from '../../shared/index.ts';
import { TIMING } from '../../shared/limits.ts';
import { FEATURES } from '../../shared/view/features.ts';
import { violations } from '../support/axe.ts';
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
import { play, results, seatIn, setUp } from '../support/rooms.ts';
import { expectWholeWords, stretched } from '../support/words.ts';

const device = useBrowser();
const STILL_PHONE = { ...PHONE, reducedMotion: 'reduce' } as const;
const supports = FEATURES;
const TO_START = TIMING.roundCard + TIMING.countdown;

/** With a clock that takes the pages along. */
async function setUpMatch() {
  const rooms = await setUp();
  const pages: Page[] = [];
  return {
    ...rooms,
    async open(url: string, options = STILL_PHONE) {
      pages.push(await device(url, options));
      return pages.at(-1);
    },
    async skip(ms: number) {
      await rooms.skip(ms);
      for (const page of pages) await page.evaluate(() => dispatchEvent(new Event('online')));
    },
  };
}

/** The best moves from where a player stands, as someone who watches sees it. */
async function route(viewer: Room, id: string) {
  return [...(await solverFor({ ...viewer.state.round.puzzle, start: seatIn(viewer, id).position })).moves()];
}

/** A page in English must pass axe, and one in the pseudo-language must have its words whole. */
async function inspect(page: Page, selector: string, room: Room) {
  await page.locator(selector).first().waitFor();
  const names = room.state.players.map(({ name }) => name);
  if ((await page.locator('html').getAttribute('lang')) === 'en')
    expect.soft(await violations(page), selector).toEqual([]);
  else await expectWholeWords(page, selector, names);
}

const textOf = async (page: Page, selector: string) =>
  (await page.locator(selector).allInnerTexts()).map((text) =>
    text.replace(/[\u2068\u2069]/g, '').replace(/\s+/g, ' '),
  );

test('two friends play a whole match on phones', { timeout: 120_000 }, async () => {
  const { url, open, skip, watch } = await setUpMatch();
  const host = await open(url);
  await button(host, 'Race friends').tap();
  await host.getByLabel('Your name').fill('Ada');
  await host.keyboard.press('Enter');
  const guest = await open(stretched(host.url()));
  const room = await watch(host.url(), { supports });
  await room.until(({ players }) => players.length === 2 && players[0].name === 'Ada');
  const both = (selector: string) => Promise.all([host, guest].map((page) => inspect(page, selector, room)));
  async function begin(number: number) {
    const { round } = await room.until(({ round }) => round?.number === number);
    await skip(Math.max(0, round.startsAt - room.serverNow()));
    await Promise.all([raceBegun(host), raceBegun(guest)]);
  }
  await inspect(host, '.head-starts', room);

  await button(host, 'Start the match').tap();
  await heading(host, 'Round 1 of 5 The tower');
  await inspect(guest, '.round-card', room);
  await begin(1);
  const tower = await route(room, '1');
  await playByKeys(guest, tower.slice(0, 3));
  await playByTouch(host, tower.slice(0, 1));
  await host.getByText('2nd of 2').waitFor();
  // It is shown only briefly, so the page itself watches for it.
  const overtaking = host.waitForFunction(() => document.querySelector('.overtake')?.parentElement.textContent);
  await playByTouch(host, tower.slice(1, 5));
  expect(await (await overtaking).jsonValue()).toBe(`You lead You passed \u2068${room.state.players[1].name}\u2069!`);
  await both('.racetrack');
  expect(await host.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await skip(30_000);
  await playByKeys(host, tower.slice(5));
  await host.getByText('1st!').waitFor();
  await guest.locator('.race .time-bar').waitFor();
  // The guest gets no closer, so the last call runs out.
  await skip(TIMING.lastCall.first + TIMING.lagAllowance);
  await heading(host, 'You win!');
  await button(host, 'Hold').tap();
  await room.until(({ match }) => match.held);
  await both('.match-standings');
  expect(await textOf(host, '.match-standings li')).toEqual([
    '1 A Ada +2 2 2 points',
    expect.stringMatching(/^2 .* 0 points$/),
  ]);

  await button(host, 'Review').tap();
  await room.until(({ match }) => match.reviewing === 1);
  await button(host, 'Carry on').tap();
  await room.until(({ match }) => match.nextAt > room.serverNow() + TIMING.matchBreak.usual);
  await host.goBack();
  await room.until(({ match }) => !match.reviewing);

  for (let number = 2; number <= 5; number++) {
    await guest.locator('.match-page').waitFor();
    await skip(TIMING.matchBreak.usual);
    if (number === 2) await guest.locator('.own-lead').waitFor();
    await begin(number);
    const [own, theirs] = [await route(room, '1'), await route(room, '2')];
    if (number === 2) {
      expect(theirs.length).toBeLessThan(own.length);
      await guest.reload();
      await raceBegun(guest);
      expect(await drawn(guest)).toEqual(seatIn(room, '2').start);
    }
    await skip(20_000);
    await playByKeys(host, own.slice(0, -1));
    await room.until(() => seatIn(room, '1').movesLeft === 1);
    const marker = guest.locator('.racetrack li').first();
    const isMoved = async () => Number.parseFloat(await marker.evaluate(({ style }) => style.translate)) > 0;
    await soon(isMoved).toBe(room.state.match.kind !== 'fewest');
    await playByKeys(guest, theirs);
    await room.until(() => seatIn(room, '2').status === 'finished');
    // Keys this fast are dated ahead of the clock, by the least gap between moves.
    await skip(2000);
    if (room.state.round.winBy === 'moves')
      await button(host, 'Give up')
        .tap()
        .then(() => button(host, 'Really').tap());
    else await playByKeys(host, own.slice(-1));
    await results(room);
  }

  const winner = room.state.players[1].name;
  await heading(host, new RegExp(`${winner}.? wins the match`));
  await host.getByRole('main').getByText('You came 2nd, with 6 points.').waitFor();
  await both('.match-awards');
  await button(host, 'Share').tap();
  const [picture] = await Promise.all([host.waitForEvent('download'), button(host, 'Save the picture').tap()]);
  const bytes = Buffer.concat(await (await picture.createReadStream()).toArray());
  expect([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16)]).toEqual(['PNG', 1080]);

  await guest.goto(stretched(await host.getByLabel('Summary link').inputValue()));
  await inspect(guest, '.match-podium', room);
  expect(await textOf(guest, '.match-podium bdi')).toEqual([winner, 'Ada']);
  expect(await guest.locator('.match-replays a').count()).toBe(5);
  await button(host, 'Close').tap();
  await button(host, 'Play again').tap();
  await heading(host, 'Round 1 of 5');
});

test('a latecomer is told that they join the next round, and does', async () => {
  const { url, open, skip, create } = await setUpMatch();
  const host = await create({ supports });
  await host.startMatch();
  await host.holdMatch(true);
  await skip(TO_START);
  await host.until(({ round }) => round.stage === 'playing');
  const page = await open(`${url}/r/${host.code}`);
  await page.getByRole('main').getByText('You play the next one.').waitFor();
  await play(host);
  await page.getByText('You join in the next round.').waitFor();
  await host.nextRound();
  await skip(TO_START);
  await raceBegun(page);
  expect(host.state.match.standings.map(({ points }) => points)).toEqual([1, 0]);
});

test('Race bots now starts a match in one press, and a win raises the level', async () => {
  const { url, open, skip, watch } = await setUpMatch();
  const page = await open(url);
  await button(page, 'Race bots now').tap();
  await heading(page, 'Round 1 of 5');
  const room = await watch(page.url(), { supports });
  const bots = () => room.state.players.filter(({ kind }) => kind === 'bot').map(({ name }) => name.split(' ')[0]);
  expect(bots()).toEqual(['Beginner', 'Beginner']);
  await skip(TO_START);
  await raceBegun(page);
  await playByKeys(page, await route(room, '1'));
  for (const name of ['Hold', 'End match', 'End it here?']) await button(page, name).tap();
  await heading(page, 'You win the match!');
  await page.reload();
  await button(page, 'Play level 2').tap();
  await soon(bots).toEqual(['Beginner', 'Regular']);
});

test('a class sees only its leaders, picks a winner of the final, and gets rows in the report', {
  timeout: 120_000,
}, async () => {
  const { url, open, skip, create, join } = await setUpMatch();
  const teacher = await create({ kind: 'class', supports });
  const { code } = teacher;
  const pupils: Room[] = [];
  while (pupils.length < 8) pupils.push(await join(code, { supports }));
  const pupil = await open(stretched(`${url}/r/${code}`));
  const wall = await open(`${url}/w/${code}`, { reducedMotion: 'reduce' });
  await teacher.until(({ players }) => players.length === 9);
  const both = (selector: string) => Promise.all([pupil, wall].map((page) => inspect(page, selector, teacher)));
  const nameOf = ({ playerId }: Room) => teacher.state.players.find(({ id }) => id === playerId).name;

  await teacher.startMatch({ rounds: 2 });
  await heading(wall, 'Round 1 of 2');
  await skip(TO_START);
  await raceBegun(pupil);
  for (const each of pupils)
    await each
      .until(({ round }) => round.stage === 'playing')
      .then(() => skip(1000))
      .then(() => play(each));
  await wall.getByText('Last call').waitFor();
  await teacher.holdMatch(true);
  await teacher.end();
  await both('.match-standings');
  const leaders = pupils.slice(0, 5).map(nameOf);
  expect(await textOf(wall, '.match-standings bdi')).toEqual(leaders);
  expect(await textOf(pupil, '.match-standings bdi')).toEqual([...leaders, teacher.state.players[8].name]);

  await pupil.locator('.final-picks button').last().tap();
  await soon(() => textOf(wall, '.final-picks small')).toEqual(['0 picks', '1 pick']);
  await teacher.nextRound();
  await heading(wall, 'The final Sprint');
  await skip(TO_START);
  await pupils[1].until(({ round }) => round.stage === 'playing');
  await play(pupils[1], 2);
  await both('.final-race');
  await soon(() => drawn(wall.locator('.finalists section').last())).toEqual(pupils[1].position);
  await play(pupils[1]);
  await pupils[0].giveUp();
  await both('.match-podium');
  expect(await textOf(wall, '.match-podium bdi')).toEqual([leaders[1], leaders[0], leaders[2]]);

  const desk = await open(`${url}/r/${code}#desk=${teacher.token}`, { reducedMotion: 'reduce' });
  await button(desk, 'See the report').click();
  await desk.getByRole('link', { name: 'Summary' }).waitFor();
  await desk.getByRole('row', { name: leaders[1] }).getByRole('cell', { name: '1st 12 points' }).waitFor();
  await button(desk, 'More…').click();
  await button(desk, 'Match…').click();
  await desk.getByRole('switch', { name: 'Head starts' }).uncheck();
  await button(desk, 'Start the match').click();
  await pupils[0].until(({ match }) => match.played === 0 && !match.headStarts);
  await heading(desk, 'Round 1 of 5');
});
