// The manual's examples, run as they stand.
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/command.ts';
import { start } from '../support/processes.ts';
import { results, setUp } from '../support/rooms.ts';

const read = (page: string) => readFileSync(join(ROOT, 'docs', page), 'utf8');

function exampleUnder(page: string, heading: string, language = 'js') {
  const text = read(page).split(`# ${heading}\n`)[1] ?? '';
  const example = new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 's').exec(text)?.[1];
  if (!example) throw new Error(`${page} has no ${language} example under ${heading}.`);
  return example;
}

/** In a folder where the package is installed. */
function run(program: string, ...args: string[]) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules', 'hanoi-live'));
  symlinkSync(join(ROOT, 'node_modules', 'socket.io-client'), join(cwd, 'node_modules', 'socket.io-client'));
  const running = start(program, args, { cwd });
  onTestFinished(async () => void (await running.stop()));
  return running.ended;
}

// With --eval there is no script among the arguments, so a word stands in for it.
const runModule = (source: string, ...args: string[]) =>
  run(process.execPath, '--input-type=module', '--eval', source, 'example.mjs', ...args);
const runShell = (line: string) =>
  run(
    'sh',
    '-c',
    `hanoi() { "${process.execPath}" node_modules/hanoi-live/dist/client/terminal/main.js "$@"; }; ${line}`,
  );
const prints = (stdout: unknown) => ({ code: 0, stdout, stderr: '' });

test("the library's bot wins a race", async () => {
  const { url, create, begin } = await setUp();
  const host = await create();
  const bot = runModule(exampleUnder('library.md', 'A racing bot'), `${url}/r/${host.code}`);
  await host.until(({ players }) => players[1]?.ready);
  await host.configure({ scramble: true, rods: 4, disks: 6 });
  await begin(host);
  await host.giveUp();
  const { round } = await results(host);
  expect(await bot).toEqual(prints(`Rank 1, in ${round?.par} moves\n`));
});

test("the protocol's bare client wins a race", async () => {
  const { url, create, begin } = await setUp();
  const host = await create();
  const racer = runModule(exampleUnder('protocol.md', 'A bare client'), url, host.code);
  await host.until(({ players }) => players[1]?.ready);
  await begin(host);
  await host.giveUp();
  await results(host);
  expect(await racer).toEqual(prints('Rank 1, in 15 moves\n'));
});

test("the library's server starts and stops", async () => {
  expect(await runModule(exampleUnder('library.md', 'A server'))).toEqual(
    prints(expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+\n$/)),
  );
});

test("the engine's example gives what its comments say", async () => {
  const shown = 'console.log(tower.isSolved(), legend.par, legend.positionAt(2n ** 63n).slice(-2));';
  expect(await runModule(exampleUnder('engine.md', 'The engine') + shown)).toEqual(
    prints('true 18446744073709551615n [ 1, 2 ]\n'),
  );
});

test.each([
  ['Rods', /<===3===>|<==3==>/],
  ['Poles', /Congratulation!!!\nNumber of Moves: 3\n/],
])('the examples of the %s edition print what is shown', async (edition, ending) => {
  const { stdout } = await runModule(exampleUnder('courses.md', edition));
  expect(stdout.trimEnd()).toBe(exampleUnder('courses.md', edition, 'text').trimEnd());
  expect(await runShell(exampleUnder('courses.md', edition, 'sh'))).toEqual(prints(expect.stringMatching(ending)));
});

test("the terminal's transcript is true", async () => {
  const commands = exampleUnder('terminal.md', 'Solving', 'console').split(/^\$ /m).slice(1);
  expect(commands).not.toEqual([]);
  for (const [line, ...output] of commands.map((command) => command.split('\n')))
    expect(await runShell(line)).toEqual(prints(output.join('\n')));
});

test('every link in the manual leads to a file, and to a heading in it', () => {
  const anchor = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-');
  const pages = ['../README.md', ...readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'))];
  const broken = pages.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)]
      .filter(([, file, wanted]) => {
        const target = read(file ? join(dirname(page), file) : page);
        return wanted && ![...target.matchAll(/^#+ (.+)$/gm)].some(([, heading]) => anchor(heading) === wanted);
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
