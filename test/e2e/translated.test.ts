import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { button, playByKeys, soon, useBrowser } from '../support/browser.ts';
import { setUp } from '../support/rooms.ts';

const device = useBrowser();

/**
 * Translates the page into capitals, now and as it changes. Chrome puts each text in a font element. Safari makes
 * new texts, and may also put a copy in place of an element within a sentence.
 */
const translate = (page: Page, manner: 'Chrome' | 'Safari') =>
  page.evaluate((manner) => {
    function translateAll() {
      if (manner === 'Safari') {
        for (const bold of document.querySelectorAll('p > b:not([lang])')) {
          bold.replaceWith(Object.assign(bold.cloneNode(true), { lang: 'x-capitals' }));
        }
      }
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) if (!done.has(walker.currentNode)) texts.push(walker.currentNode as Text);
      for (const text of texts.filter(({ parentElement }) => parentElement.translate)) {
        const capitals = new Text(text.data.toUpperCase());
        done.add(capitals);
        const font = document.createElement('font');
        text.replaceWith(manner === 'Chrome' ? font : capitals);
        if (manner === 'Chrome') font.append(capitals);
      }
    }
    const done = new WeakSet<Node>();
    translateAll();
    setInterval(translateAll, 50);
  }, manner);

const words = (page: Page, selector: string) => page.locator(selector).first().textContent();

test.for(['Chrome', 'Safari'] as const)('a page that %s has translated keeps up', async (manner) => {
  const { url } = await setUp();
  const page = await device(`${url}/play`);
  await button(page, 'Hint').waitFor();
  await translate(page, manner);
  const title = await page.locator('h1').evaluateHandle((heading) => heading.firstChild);
  await playByKeys(page, [[0, 2]]);
  await soon(() => words(page, '.stats')).toMatch(/^0:00\.[3-9] ?TIME1 ?MOVE7|^0:(?!00)[\d.]+ ?TIME1 ?MOVE7/);
  // What has not changed is not translated again.
  expect(await title.evaluate((node) => node.isConnected)).toBe(true);

  const [plain, translated] = [await device(`${url}/learn`), page];
  await translated.goto(`${url}/learn`);
  for (const each of [plain, translated]) await each.locator('.call').first().waitFor();
  await translate(translated, manner);
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'End', 'Home']) {
    for (const each of [plain, translated]) await each.keyboard.press(key);
    const expected = (await words(plain, '.lesson')).toUpperCase();
    await soon(async () => (await words(translated, '.lesson')).toUpperCase()).toBe(expected);
  }
});
