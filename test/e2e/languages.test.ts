import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { NAME_WORDS } from '../../shared/room/roster/name-words.ts';
import { button, heading, playByKeys, raceBegun, soon, useBrowser } from '../support/browser.ts';
import { setUp } from '../support/rooms.ts';

const device = useBrowser();
const languageOf = (page: Page) => page.locator('html').getAttribute('lang');
const isSpanishName = (name: string) => NAME_WORDS.es.second.includes(name.split(' ')[1]);

test('a Spanish browser gets Spanish and no other language’s scripts, until a link or the picker says otherwise', async () => {
  const { url } = await setUp();
  const page = await device(undefined, { locale: 'es-MX' });
  const scripts: string[] = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  await page.goto(url);
  await button(page, 'Competir con amigos').click();
  await button(page, 'Una sola carrera').click();
  await page.getByText('Mínimo posible: 15 movimientos').waitFor();
  expect(await languageOf(page)).toBe('es');
  const name = await page.getByLabel('Tu nombre').inputValue();
  expect(isSpanishName(name), name).toBe(true);
  expect(scripts.length).toBeGreaterThan(1);
  expect(scripts.filter((script) => !script.endsWith('.es.js'))).toEqual([]);

  await page.getByLabel('Idioma').selectOption('English');
  expect(await page.getByLabel('Your name').inputValue()).toBe(name);
  await page.goto(url);
  await button(page, 'Race friends').waitFor();
  expect(await languageOf(page)).toBe('en');

  await page.goto(`${url}/r/AAAAAA?lang=es`);
  await heading(page, 'No hay nada con este código');
  expect(await languageOf(page)).toBe('es');
});

test('pupils and the projector follow the class’s language, but not in mid-race or against a pupil’s own choice', async () => {
  const { url, create, join, skip } = await setUp();
  const teacher = await create({ kind: 'class' });
  const { code, token } = teacher;
  await teacher.configure({ timeLimitMs: 60_000 });
  // The teacher's own choice is for the desk, and not for the wall.
  const desk = await device(`${url}/r/${code}?lang=en#desk=${token}`);
  const [wall] = await Promise.all([desk.waitForEvent('popup'), button(desk, 'Projector').click()]);
  const [pupil, chooser] = await Promise.all([device(`${url}/r/${code}`), device(`${url}/r/${code}?lang=en`)]);
  await heading(wall, '2 here');
  await button(desk, 'Race…').click();
  await button(desk, 'Start the race').click();
  await pupil.locator('.race').waitFor();

  await button(desk, /Class menu/).click();
  await desk.getByLabel('Language of the class').selectOption('Español');
  await soon(() => desk.getByLabel('Invitation link').inputValue()).toBe(`${url}/r/${code}?class=es`);
  const latecomer = await join(code);
  expect(isSpanishName(latecomer.state.players.find(({ id }) => id === latecomer.playerId).name)).toBe(true);
  await raceBegun(pupil);
  await playByKeys(pupil, [[0, 1]]);
  await pupil.getByText('1 move').waitFor();
  await skip(2 * 60_000);
  await heading(pupil, 'La carrera ha terminado');
  await heading(wall, 'En cabeza');
  await heading(chooser, 'The race is over');
  await desk.goto(`${url}/r/${code}`);
  await button(desk, /Class menu/).click();

  await desk.getByLabel('Language of the class').selectOption({ index: 0 });
  await heading(pupil, 'The race is over');
  await heading(wall, 'The leaders');
});
