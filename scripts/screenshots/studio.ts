import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { createRoom, joinRoom, type Room, type RoomKind, watchRoom } from '../../client/sdk/index.ts';
import { FEATURES } from '../../shared/view/features.ts';
import { ROOT } from '../project.js';

export const LAPTOP: BrowserContextOptions = { viewport: { width: 1180, height: 680 } };
export const PHONE: BrowserContextOptions = { viewport: { width: 360, height: 680 }, hasTouch: true, isMobile: true };
export const TELEVISION: BrowserContextOptions = { viewport: { width: 1280, height: 680 }, colorScheme: 'dark' };

const SHEET = `<style>
  body { display: flex; gap: 16px; width: max-content; margin: 0 }
  img { border: 1px solid #8888; border-radius: 14px }
</style>`;

/** One scene's screens and scripted people. The server makes up every name. */
export class Studio {
  readonly #browser: Browser;
  readonly #url: string;
  readonly #rooms: Room[] = [];

  constructor(browser: Browser, url: string) {
    this.#browser = browser;
    this.#url = url;
  }

  /** Each screen is another device. With reduced motion, no disk is caught in the air. */
  async open(path: string, device: BrowserContextOptions = LAPTOP): Promise<Page> {
    const page = await this.#browser.newPage({ ...device, locale: 'en-GB', reducedMotion: 'reduce' });
    await page.goto(this.#url + path);
    return page;
  }

  /** Gives the host's controls, and leaves the host's seat or desk free for a screen. */
  async create(kind: RoomKind): Promise<{ host: Room; token: string }> {
    const creator = await createRoom(this.#url, { kind, supports: FEATURES });
    const { code, token = '' } = creator;
    const host = await watchRoom(this.#url, code, { token, supports: FEATURES });
    creator.close();
    this.#rooms.push(host);
    return { host, token };
  }

  async join({ code }: Room, count: number): Promise<Room[]> {
    const entering = Array.from({ length: count }, () => joinRoom(this.#url, code, { supports: FEATURES }));
    const people = await Promise.all(entering);
    this.#rooms.push(...people);
    return people;
  }

  /** Lays screens, or earlier shots of them, side by side. WebP keeps the package small. */
  async save(name: string, ...screens: (Page | Buffer)[]): Promise<void> {
    const shots = await Promise.all(screens.map((screen) => (Buffer.isBuffer(screen) ? screen : shoot(screen))));
    const sheet = await this.#browser.newPage({ viewport: { width: 1800, height: 700 } });
    await sheet.setContent(
      SHEET + shots.map((shot) => `<img src="data:image/png;base64,${shot.toString('base64')}">`).join(''),
    );
    const path = join(ROOT, `docs/images/${name}.webp`);
    writeFileSync(path, await sheet.locator('body').screenshot({ type: 'webp', quality: 80, omitBackground: true }));
    await sheet.close();
    console.log(path);
  }

  async close(): Promise<void> {
    for (const room of this.#rooms) room.close();
    for (const context of this.#browser.contexts()) await context.close();
  }
}

/** Waits a moment first, since a large audience is told of a change up to 265 ms late. */
export async function shoot(page: Page): Promise<Buffer> {
  await page.waitForTimeout(400);
  return page.screenshot();
}
