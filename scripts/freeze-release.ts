// Makes the fixtures that hold later versions to a release's promises: npx tsx scripts/freeze-release.ts COMMIT
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from './freeze/bundle.ts';
import { FEATURE_SCENES } from './freeze/feature-scenes.ts';
import { namesIn } from './freeze/names.ts';
import { formatRooms, recordRooms } from './freeze/record.ts';
import { ReleasedServer } from './freeze/released-server.ts';
import { askRoutes, ROUTES } from './freeze/routes.ts';
import { SCENES } from './freeze/scenes.ts';
import { ROOT, runTool } from './project.js';

const git = (...args: string[]): Buffer => execFileSync('git', args, { cwd: ROOT, maxBuffer: 2 ** 30 });
const load = (...path: string[]): Promise<object> => import(pathToFileURL(join(...path)).href);
const writeJson = (file: string, value: unknown): void => writeFileSync(file, `${JSON.stringify(value, null, 1)}\n`);

/** With this checkout's packages, which are also what the bundles will run on. */
function buildRelease(commit: string, folder: string): void {
  execFileSync('tar', ['-x', '-C', folder], { input: git('archive', commit) });
  const built = runTool('tsc', ['-b'], { cwd: folder }) && runTool('vite', ['build', '-l', 'warn'], { cwd: folder });
  if (!built) throw new Error(`${commit} does not build.`);
}

async function freeze(commit: string, scratch: string): Promise<string> {
  const source = join(scratch, 'source');
  const made = join(scratch, 'made');
  for (const folder of [source, made]) mkdirSync(folder);
  for (const folder of [source, scratch]) symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  buildRelease(commit, source);

  // The server reads its version from a package.json two folders above itself.
  const { version } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
  writeJson(join(made, 'package.json'), { private: true, type: 'module', version });
  const [client, server] = [join(made, 'vendor/client/index.js'), join(made, 'vendor/server/main.js')];
  await bundle(source, 'dist/client/sdk/index.js', client);
  await bundle(source, 'dist/server/main.js', server);

  const recording = new ReleasedServer(server, join(scratch, 'rooms'));
  const rooms = await recordRooms(await import(pathToFileURL(client).href), recording, [...FEATURE_SCENES, ...SCENES]);
  recording.backUp(join(made, 'hanoi.sqlite'));
  writeFileSync(join(made, 'rooms.json'), formatRooms(rooms));

  // The bundle has no web app, so the pages are asked of the whole build.
  const whole = new ReleasedServer(join(source, 'dist/server/main.js'), join(scratch, 'routes'));
  await whole.start();
  const routes = await askRoutes(await import(pathToFileURL(client).href), whole.url, ROUTES).finally(() =>
    whole.stop(),
  );
  const commands = Object.values(await load(source, 'test/support/commands.ts')).flat();
  writeJson(join(made, 'names.json'), { names: await namesIn(source), routes, commands });

  const target = join(ROOT, 'test/fixtures/releases', commit);
  rmSync(target, { recursive: true, force: true });
  cpSync(made, target, { recursive: true });
  return target;
}

const [, , wanted] = process.argv;
if (!wanted) {
  console.error('Usage: npx tsx scripts/freeze-release.ts COMMIT');
  process.exit(2);
}
const commit = git('rev-parse', '--verify', '--short=7', `${wanted}^{commit}`).toString().trim();
const scratch = mkdtempSync(join(tmpdir(), 'hanoi-freeze-'));
// After a failure, clients that are still reconnecting would keep the process alive, and a rejection ends it.
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
console.log(`Wrote ${relative(ROOT, await freeze(commit, scratch))}.`);
