import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { button, drawn, heading, PHONE, soon, useBrowser } from '../support/browser.ts';
import { play, setUp } from '../support/rooms.ts';

const device = useBrowser();

/** Whether the map has paint at a point of the triangle, given in its widths from the top left. */
const painted = (page, x, y) =>
  page.locator('.map canvas').evaluate(
    (canvas, point) => {
      const [left, top] = point.map((value) => ((value + 0.07) / 1.14) * canvas.width);
      return canvas.getContext('2d').getImageData(left, top, 1, 1).data[3] > 0;
    },
    [x, y],
  );

test('a spectator gets the story, the map and a rewind, and a latecomer the same story', async () => {
  const { url, create, join, begin, skip } = await setUp();
  const ada = await create({ name: 'Ada' });
  const bo = await join(ada.code, { name: 'Bo' });
  await begin(ada, makePuzzle({ disks: 3 }));
  const page = await device(`${url}/w/${ada.code}`);
  await page.getByText('Best route').waitFor();
  expect(await painted(page, 1, 0.866)).toBe(false);

  await play(ada, 2);
  await page.getByText(/Ada.? takes the lead/).waitFor();
  for (const move of ['01', '02', '12', '01', '20', '21', '01']) await bo.move(+move[0], +move[1]);
  await page.getByText(/Bo.? is building on the wrong rod: disk 3 belongs on C/).waitFor();
  await soon(() => painted(page, 1, 0.866)).toBe(true);
  await skip(600_000);
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await play(ada);
  await page.getByText(/Flawless! .?Ada.? finishes 1st in 7 moves/).waitFor();

  const late = await device(`${url}/w/${ada.code}`, PHONE);
  const remarks = (viewer) => viewer.locator('.commentary p').allTextContents();
  await soon(() => remarks(late)).toEqual(await remarks(page));
  await button(late, 'Map').tap();
  await soon(() => painted(late, 0.5, 0)).toBe(true);

  await button(page, 'Ada').click();
  await heading(page, 'Ada');
  await button(page, 'Back 10 seconds').click();
  await page.getByText('rewound').waitFor();
  await page.getByRole('slider').fill('5000');
  await soon(() => drawn(page)).toEqual([2, 1, 0]);
  expect(await page.getByText('Flawless').count()).toBe(0);
  await page.keyboard.press('ArrowLeft');
  await soon(() => drawn(page)).toEqual([2, 0, 0]);
  await bo.move(1, 2);
  await button(page, 'Back to live').click();
  await soon(() => drawn(page)).toEqual([2, 2, 2]);
  await soon(() => drawn(button(page, 'Bo'))).toEqual([2, 1, 1]);
});

test('a crowd keeps its order and draws what is in sight, and a fewest-moves round hides the route', async () => {
  const { url, create, join, begin } = await setUp();
  const racers = [await create({ name: 'Racer 0' })];
  for (let seat = 1; seat < 30; seat++) racers.push(await join(racers[0].code, { name: `Racer ${seat}` }));
  await begin(racers[0], makePuzzle({ disks: 4 }), { winBy: 'moves' });
  await play(racers[29], 5);
  const page = await device(`${url}/w/${racers[0].code}`);
  // It may be a television, so it shows no board until asked.
  await page.getByText('Thinking…').first().waitFor();
  expect(await page.locator('.board, .map').count()).toBe(0);
  await button(page, 'Usual view').press('Enter');
  await heading(page, 'Racer 29');
  expect(await page.locator('.racer bdi').allTextContents()).toEqual(racers.map((_, seat) => `Racer ${seat}`));
  expect([await page.locator('.map').count(), await page.locator('.map .route').count()]).toEqual([1, 0]);

  await play(racers[29], 2);
  const last = page.locator('.racers li').last();
  expect(await last.locator('.board').count()).toBe(0);
  await last.scrollIntoViewIfNeeded();
  await soon(() => drawn(last)).toEqual([1, 1, 1, 0]);
});

test('the lesson has the map while it fits', async () => {
  const page = await device(`${(await setUp()).url}/learn?disks=6`);
  await button(page, 'Map').click();
  await soon(() => painted(page, 0, 0.866)).toBe(true);
  // Three moves from each of the 729 positions but the towers, which have two, and each line serves both ways.
  expect((await page.locator('.map .moves').getAttribute('d')).match(/M/g)).toHaveLength(1092);
  const lengths = await page.locator('.map .moves').evaluate((path) => path.getTotalLength());
  expect(lengths).toBeCloseTo(1092 / 63, 2);
  await page.keyboard.press('End');
  await soon(() => painted(page, 0.5, 0)).toBe(true);
});
