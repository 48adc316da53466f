// Makes the manual's pictures from the built product: npm run screenshots, or with scenes: npm run screenshots -- lesson
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { ensureBuilt } from './build.js';
import { findChromium } from './chromium.ts';
import { ROOT, SetupError } from './project.js';
import { SCENES } from './screenshots/scenes.ts';
import { Studio } from './screenshots/studio.ts';

const named = process.argv.slice(2);
const scenes = Object.entries(SCENES).filter(([name]) => named.length === 0 || named.includes(name));
if (scenes.length < named.length) throw new SetupError(`The scenes are: ${Object.keys(SCENES).join(', ')}.`);
const executablePath = findChromium();
if (!executablePath) throw new SetupError('The pictures need Chromium: install it, or set CHROMIUM_PATH.');

ensureBuilt();
const built: typeof import('../server/index.ts') = await import(pathToFileURL(join(ROOT, 'dist/server/index.js')).href);
const data = mkdtempSync(join(tmpdir(), 'hanoi-screenshots-'));
// The public address is only drawn, in links and QR codes.
const server = await built.startServer({ host: '127.0.0.1', port: 0, data, publicUrl: 'https://hanoi.example' });
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--no-proxy-server'] });
try {
  for (const [, scene] of scenes) {
    const studio = new Studio(browser, server.url);
    await scene(studio).finally(() => studio.close());
  }
} finally {
  await browser.close();
  await server.close();
  rmSync(data, { recursive: true, force: true });
}
