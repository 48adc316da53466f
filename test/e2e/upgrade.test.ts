// Tabs that hold an earlier build, whose files the server no longer has.
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT } from '../../scripts/project.js';
import { makePuzzle } from '../../shared/index.ts';
import { button, drawn, heading, playByKeys, raceBegun, soon, useBrowser } from '../support/browser.ts';
import { eventually, setUp } from '../support/rooms.ts';

const device = useBrowser();
const earlier = mkdtempSync(join(tmpdir(), 'hanoi-earlier-'));

// Unminified, each script differs from today's, and so has another name. It is also quicker to build.
beforeAll(async () => {
  const script = `
    const { build, loadConfigFromFile } = await import('vite');
    const { config } = await loadConfigFromFile({ command: 'build', mode: 'production' });
    const plugins = config.plugins.filter(({ name }) => name !== 'precompress');
    await build({ ...config, configFile: false, plugins, build: { ...config.build, minify: false, outDir: process.argv[1] } });`;
  const options = { cwd: ROOT, env: { ...process.env, NODE_ENV: 'production' } };
  await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, earlier], options);
}, 120_000);
afterAll(() => rmSync(earlier, { recursive: true, force: true }));

/** Opens a room in the earlier build. After `upgrade`, every request goes to the server. */
async function openEarlier(address: string) {
  const page = await device();
  const html = readFileSync(join(earlier, 'index.html'), 'utf8').replace('<base href="/"', '<base href="../"');
  await page.route('**/r/*', (route) => route.fulfill({ contentType: 'text/html', body: html }));
  await page.route('**/assets/*', (route) =>
    route.fulfill({ path: join(earlier, 'assets', basename(route.request().url())) }),
  );
  await page.goto(address);
  let reloads = 0;
  page.on('load', () => reloads++);
  return { page, reloads: () => reloads, upgrade: () => page.unrouteAll({ behavior: 'wait' }) };
}

test('across an upgrade, a pupil keeps their seat, and a teacher gets their download', async () => {
  const { url, server, create, begin } = await setUp();
  const teacher = await create({ kind: 'class' });
  const { code, token } = teacher;
  const pupil = await openEarlier(`${url}/r/${code}`);
  await heading(pupil.page, 'You are in!');
  await begin(teacher, makePuzzle({ disks: 3 }));
  await pupil.page.evaluate(() => dispatchEvent(new Event('online')));
  await raceBegun(pupil.page);
  await playByKeys(pupil.page, [[0, 2]]);

  await pupil.upgrade();
  await server.restart();
  await eventually(() => teacher.connection === 'connected');
  // A screen that is already there goes on as it was.
  await playByKeys(pupil.page, [[0, 1]]);
  await teacher.until(({ players }) => players[0].seat.moves === 2);
  await soon(() => drawn(pupil.page)).toEqual([2, 1, 0]);
  expect(pupil.reloads()).toBe(0);
  await teacher.end();
  await teacher.present(makePuzzle({ disks: 3 }), { lesson: 'python' });
  await pupil.page.locator('.narration').waitFor();
  expect(pupil.reloads()).toBe(1);
  await soon(() => teacher.state.players.map(({ connected }) => connected)).toEqual([true]);

  const { page: desk, upgrade } = await openEarlier(`${url}/r/${code}#desk=${token}`);
  await desk.locator('.narration').waitFor();
  await button(desk, /Class menu/).click();
  await button(desk, 'Download .xlsx').waitFor();
  await upgrade();
  await button(desk, 'Download .xlsx').click();
  await desk.getByText('The page had to reload. Please try that again.').waitFor();
  await button(desk, /Class menu/).click();
  const [file] = await Promise.all([desk.waitForEvent('download'), button(desk, 'Download .xlsx').click()]);
  expect(file.suggestedFilename()).toBe('hanoi-results.xlsx');
});
