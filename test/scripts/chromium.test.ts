import { delimiter } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { findChromium } from '../../scripts/chromium.ts';
import { Project } from './project.ts';

const project = new Project();
project.write({ 'first/chromium/a-folder': '', 'second/chromium': '', 'elsewhere/browser': '' });
afterEach(() => vi.unstubAllEnvs());
afterAll(() => project.remove());

function find(chosen) {
  vi.stubEnv('PATH', [project.path('first'), project.path('second')].join(delimiter));
  vi.stubEnv('CHROMIUM_PATH', chosen);
  return findChromium();
}

test('the variable comes before PATH', () => {
  expect(find(project.path('elsewhere/browser'))).toBe(project.path('elsewhere/browser'));
});

test.each([undefined, '', 'chromium'])('with the variable at %j, PATH gives the full path', (chosen) => {
  expect(find(chosen)).toBe(project.path('second/chromium'));
});

test('a wrong variable is an error, not a reason to try another browser', () => {
  expect(() => find('absent')).toThrow('CHROMIUM_PATH is absent, which is not a program.');
});
