import { defineConfig } from 'vitest/config';
import { languages } from './scripts/languages.ts';
import { BUILT_SUITES } from './scripts/suites.ts';

const built = BUILT_SUITES.map((suite) => `${suite}/**/*.test.ts`);

export default defineConfig({
  plugins: [languages()],
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Most tests wait on countdowns and sockets, so two cores can keep three files going.
    maxWorkers: 3,
    // Apart, so that a broken build stops only the suites that need one.
    projects: [
      { extends: true, test: { name: 'source', include: ['test/**/*.test.ts'], exclude: built } },
      { extends: true, test: { name: 'built', include: built, globalSetup: 'test/support/global-setup.ts' } },
    ],
  },
});
