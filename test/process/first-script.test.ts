import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LANGUAGE_NAMES } from '../../shared/languages.ts';

const WEB = join(import.meta.dirname, '../../dist/web');
const MOST_BYTES = 60_000;

// `npm run bench -- browser link` counts the same in a browser, and so sees a lobby that waits for more code.
test.each(Object.keys(LANGUAGE_NAMES))('the scripts that a page names are at most 60 KB gzipped: %s', (language) => {
  const page = readFileSync(join(WEB, language === 'en' ? 'index.html' : `index.${language}.html`), 'utf8');
  const scripts = Array.from(page.matchAll(/"\.\/(assets\/[^"]+\.js)"/g), ([, path]) => path);
  expect(scripts.length).toBeGreaterThan(0);
  const bytes = scripts.reduce((sum, path) => sum + readFileSync(join(WEB, `${path}.gz`)).length, 0);
  expect(bytes).toBeLessThanOrEqual(MOST_BYTES);
});
