// Safari's engine, as WebKitGTK builds it. It speaks W3C WebDriver, of which a few commands are enough.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach } from 'vitest';
import { findMiniBrowser } from '../../scripts/webkit.ts';
import { eventually, freePort, type Started, start } from '../support/processes.ts';

export const KEYS = { End: '\uE010' };

/** One driver for the file, and a new browser with empty storage for each test. */
export function useWebKit() {
  const home = mkdtempSync(join(tmpdir(), 'hanoi-webkit-'));
  let driver: Started;
  let origin: string;
  let session: string;

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(origin + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  }
  const command = (path: string, body = {}) => send('POST', `${session}/${path}`, body);

  beforeAll(async () => {
    const port = await freePort();
    origin = `http://127.0.0.1:${port}`;
    driver = start(
      'xvfb-run',
      ['-a', 'dbus-run-session', '--', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
      {
        // A group of its own, so that the display and the bus end with it.
        detached: true,
        env: {
          PATH: process.env.PATH,
          HOME: home,
          TMPDIR: home,
          WEBKIT_DISABLE_COMPOSITING_MODE: '1',
          NO_AT_BRIDGE: '1',
        },
      },
    );
    await eventually(() => send('GET', '/status').catch(() => false));
  });
  afterAll(async () => {
    process.kill(-driver.child.pid);
    await driver.ended;
    rmSync(home, { recursive: true, force: true });
  });
  beforeEach(async () => {
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary: findMiniBrowser(), args: ['--automation'] } };
    session = `/session/${(await send('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
  });
  afterEach(() => send('DELETE', session));

  const evaluate = (script: (...args: never[]) => unknown, ...args: unknown[]) =>
    command('execute/sync', { script: `return (${script})(...arguments)`, args });

  /** The middle of the first such element that holds this text, once nothing lies over it. */
  async function find(selector: string, text = '') {
    let point: { x: number; y: number };
    await eventually(async () => {
      point = await evaluate(
        (selector: string, text: string) => {
          const element = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
          if (!element) return null;
          const { left, top, width, height } = element.getBoundingClientRect();
          const [x, y] = [Math.round(left + width / 2), Math.round(top + height / 2)];
          return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
        },
        selector,
        text,
      ).catch(() => null);
      return point;
    }).catch(async () => {
      throw new Error(`No ${selector} with "${text}" in: ${await evaluate(() => document.body.textContent)}`);
    });
    return point;
  }

  return {
    evaluate,
    find,
    open: (url: string) => command('url', { url }),
    reload: () => command('refresh'),
    /** The driver is asked for a finger, but WebKitGTK hands it to the page as a mouse. */
    async tap(selector: string, text?: string) {
      const actions = [
        { type: 'pointerMove', ...(await find(selector, text)), duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      await command('actions', {
        actions: [{ type: 'pointer', id: 'finger', parameters: { pointerType: 'touch' }, actions }],
      });
    },
    async type(keys: string) {
      const actions = [...keys].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      await command('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
  };
}
