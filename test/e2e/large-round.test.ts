// A round too large for every log to be fetched unasked.
import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { button, heading, PHONE, soon, useBrowser } from '../support/browser.ts';
import { play, setUp } from '../support/rooms.ts';

const device = useBrowser();

test('a latecomer gets only the logs that are on show, and the rest on rewinding or asking', async () => {
  const { url, create, join, begin, skip } = await setUp();
  const ada = await create({ name: 'Ada' });
  const others = await Promise.all(Array.from({ length: 13 }, () => join(ada.code, { supports: ['lean'] })));
  await begin(ada, makePuzzle({ disks: 10 }));
  await Promise.all([play(ada, 510), ...others.map((racer) => play(racer, 400))]);
  await skip(60_000);

  const page = await device(url, PHONE);
  const fetched = new Set();
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => {
      for (const [, id] of payload.matchAll(/"playerId":"(\d+)"/g)) fetched.add(id);
    }),
  );
  await page.goto(`${url}/w/${ada.code}`);
  await page.getByText('510 made').waitFor();
  await play(ada, 2);
  await page.getByText(/Ada.? lands the largest disk/).waitFor();
  expect(await page.locator('.commentary').textContent()).not.toMatch(/first|takes the lead/);
  expect([...fetched]).toEqual(['1']);

  await page.keyboard.press('ArrowLeft');
  await page.getByText(/5(09|10|11) made/).waitFor();
  await soon(() => fetched.size).toBe(14);
  await button(page, 'Back to live').click();

  await ada.end();
  await heading(page, 'No one finished');
  fetched.clear();
  await page.reload();
  await button(page, 'Review').click();
  await page.getByText('4 more took part').waitFor();
  expect(fetched.size).toBe(10);
  await button(page, 'Show everyone').click();
  await soon(() => page.getByLabel('Racer', { exact: true }).locator('option').count()).toBe(14);
  expect(await button(page, 'Show everyone').count()).toBe(0);
});
