import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureBuilt, isBuilt } from './build.js';
import { ensureInstalled, hasPackages } from './install.js';
import { ROOT, SetupError } from './project.js';

/**
 * npm passes a signal on to the shell that it started us with. Debian's dies of it without telling us, which
 * would leave a server holding its port.
 * @returns {void}
 */
function stopWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}

/**
 * @param {string} script
 * @returns {Promise<void>}
 */
async function runTypeScript(script) {
  ensureInstalled('all');
  const { register } = await import('tsx/esm/api');
  register();
  await import(script);
}

// Each runs in this process, so that flags, signals and exit codes need no forwarding.
/** @type {Record<string, () => unknown>} */
const COMMANDS = {
  start() {
    // A server that is already built may have had its development packages pruned.
    ensureInstalled(isBuilt() ? 'runtime' : 'all');
    ensureBuilt();
    return import(pathToFileURL(join(ROOT, 'dist/server/main.js')).href);
  },
  build() {
    ensureInstalled('all');
    ensureBuilt();
  },
  // npm runs this at the end of an install, so it must never begin one.
  prepare() {
    if (isBuilt() || hasPackages('all')) return ensureBuilt();
    const advice = 'Not built, because the development packages are missing. Run: npm run build';
    if (['pack', 'publish'].includes(process.env.npm_command ?? '')) throw new SetupError(advice);
    console.error(advice);
  },
  test: () => runTypeScript('./test.ts'),
  bench: () => runTypeScript('./bench.ts'),
  dev: () => runTypeScript('./dev.ts'),
  screenshots: () => runTypeScript('./screenshots.ts'),
};

try {
  const [name = ''] = process.argv.splice(2, 1);
  const command = COMMANDS[name];
  if (!command) throw new SetupError(`Name one of these: ${Object.keys(COMMANDS).join(', ')}.`);
  stopWithNpm();
  await command();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
