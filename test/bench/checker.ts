// Measures the checker against its targets: npm run build && npx tsx test/bench/checker.ts [api] [command] [--json]
// Exits with 1 if any is missed. It runs the built command, and the built server in a fresh process for each text.
import { fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LIMITS } from '../../shared/limits.ts';
import { recursion, towers } from '../shared/solutions/programs.ts';
import { type Figure, reportParts } from './report.ts';

const DIST = join(import.meta.dirname, '../../dist');
const MB = 1e6;
const folder = mkdtempSync(join(tmpdir(), 'hanoi-bench-'));

const each = (disks: number, line: (disk: number, from: number, to: number, count: number) => string) =>
  recursion(disks).map(({ disk, from, to }, index) => line(disk, from, to, index + 1));
const sentences = (disks: number) =>
  each(disks, (d, f, t) => `Move disk ${d} from ${'ABC'[f]} to ${'ABC'[t]}\n`).join('');
const pairs = (disks: number, between: string) => each(disks, (_, f, t) => `${f + 1} ${t + 1}${between}`).join('');
const triples = (disks: number) => `[${each(disks, (d, f, t) => `[${d},${f},${t}]`)}]`;
function boards(disks: number) {
  const rods = towers(disks);
  return each(disks, (_, from, to) => rods[to].push(rods[from].pop()) && JSON.stringify(rods)).join('\n');
}

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function runCommand(file: string, verdict: string) {
  const began = performance.now();
  const args = ['--import', REPORT_MEMORY, join(DIST, 'client/terminal/main.js'), 'check', '--json', file];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (JSON.parse(stdout).verdict !== verdict) throw new Error(`The result is not ${verdict}: ${stdout}`);
  return { seconds: (performance.now() - began) / 1000, megabytes: (Number(stderr) * 1024) / MB };
}

function measureCommand(label: string, content: string | Buffer): Figure[] {
  const file = join(folder, 'solution.txt');
  writeFileSync(file, content);
  const { seconds, megabytes } = runCommand(file, 'solved');
  return [
    { name: `command, ${label}: time`, value: seconds, unit: 's', atMost: 5 },
    { name: `command, ${label}: peak memory`, value: megabytes, unit: 'MB', atMost: 400 },
  ];
}

function commandFigures(): Figure[] {
  const sizes = [16, 18, 20].map((disks) => measureCommand(`${disks} disks`, sentences(disks)));
  const [, before, after] = sizes.map(([time]) => time.value);
  const russian = each(20, (d, f, t, k) => `${k}. Диск ${d} со стержня ${f + 1} на стержень ${t + 1}\r\n`).join('');
  const figures = [
    ...sizes.flat(),
    { name: 'command, time at 20 disks over that at 18', value: after / before, unit: 'times', atMost: 4.4 },
    ...measureCommand('20 disks, numbered, UTF-16', Buffer.from(`\ufeff${russian}`, 'utf16le')),
    ...measureCommand('20 disks, one line', triples(20)),
    ...measureCommand('20 disks, boards', boards(20)),
  ];
  const huge = join(folder, 'solution.txt');
  truncateSync(huge, LIMITS.checkedBytes + 1);
  return [
    ...figures,
    { name: 'command, refusal past the limit', value: runCommand(huge, 'unreadable').seconds, unit: 's', atMost: 1 },
  ];
}

const repeated = (part: (index: number) => string) => {
  let text = '';
  for (let index = 0; text.length < LIMITS.postedCheckBytes; index++) text += part(index);
  return text;
};
const word = (index: number) => index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);

const BODIES: Record<string, () => string | Buffer> = {
  sentences: () => sentences(15),
  'bare pairs': () => pairs(18, '\n'),
  'one line': () => triples(17),
  boards: () => boards(15),
  drawings: () => repeated((index) => (index % 2 ? '<1> | |\n\n' : '| <1> |\n\n')),
  'line breaks': () => repeated(() => '\n'),
  'one word': () => repeated(() => 'a'),
  brackets: () => repeated(() => '(\n'),
  'empty lists': () => repeated(() => '[]'),
  'a letter a line': () => repeated(() => 'A\n'),
  'distinct words': () => repeated((index) => `${word(index)} `),
  'thousands of shapes': () =>
    repeated((index) => `x${word(index % 2500)} ${index % 7} from A to B ${index % 3} 4 5\n`),
  'wide records': () => repeated((index) => `x${word(index % 40)} ${`${index % 3} `.repeat(45)}\n`),
  'many runs': () => repeated((index) => `n = 2\nA B\nA C\nB ${'AC'[index % 2]}\n`),
  'long headings': () => repeated((index) => (index === 1500 ? sentences(3) : `${'disks '.repeat(48)}\n`)),
  'invalid bytes': () =>
    Buffer.from(Array.from({ length: LIMITS.postedCheckBytes }, (_, index) => 128 + (index % 127))),
};

/** A server that tells how long its event loop was held since it was last asked. */
const WATCHED_SERVER = `
  import { startServer } from ${JSON.stringify(join(DIST, 'server/index.js'))};
  const { url } = await startServer({ host: '127.0.0.1', port: 0, data: ${JSON.stringify(join(folder, 'data'))} });
  let [last, held] = [performance.now(), 0];
  setInterval(() => ([last, held] = [performance.now(), Math.max(held, performance.now() - last)]), 1);
  process.on('message', () => (process.send(held), (held = 0)));
  process.send(url);`;

async function withServer(
  measure: (post: (body: Buffer) => Promise<number>, held: () => Promise<number>) => Promise<Figure>,
) {
  const script = join(folder, 'server.mjs');
  writeFileSync(script, WATCHED_SERVER);
  const server = fork(script, { execArgv: [], stdio: ['ignore', 'ignore', 'inherit', 'ipc'] });
  try {
    const [url] = await once(server, 'message');
    const held = async () => server.send('held') && (await once(server, 'message'))[0];
    const post = async (body: Buffer) => (await fetch(`${url}/api/check`, { method: 'POST', body })).status;
    // What any first request costs a server is not the checker's.
    await fetch(`${url}/api/rooms`, { method: 'POST', body: '{}' });
    await held();
    return await measure(post, held);
  } finally {
    server.kill('SIGKILL');
    await once(server, 'exit');
  }
}

function measureHold(label: string, content: string | Buffer, atOnce = 1) {
  const body = Buffer.from(content).subarray(0, LIMITS.postedCheckBytes);
  return withServer(async (post, held) => {
    const statuses = await Promise.all(Array.from({ length: atOnce }, () => post(body)));
    if (statuses.some((status) => status !== 200)) throw new Error(`The server answered ${statuses}.`);
    return { name: `API, ${label}: longest hold`, value: await held(), unit: 'ms', atMost: 20 };
  });
}

async function apiFigures(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [label, make] of Object.entries(BODIES)) figures.push(await measureHold(label, make()));
  figures.push(await measureHold('eight at once', sentences(15), 8));
  const refusal = await withServer(async (post) => {
    const began = performance.now();
    if ((await post(Buffer.alloc(LIMITS.postedCheckBytes + 1))) !== 413) throw new Error('It was not refused.');
    return { name: 'API, refusal past the limit', value: performance.now() - began, unit: 'ms', atMost: 100 };
  });
  return [...figures, refusal];
}

try {
  // The API goes first, while this process is small and its collector leaves the other core alone.
  await reportParts({ api: apiFigures, command: async () => commandFigures() });
} finally {
  rmSync(folder, { recursive: true, force: true });
}
