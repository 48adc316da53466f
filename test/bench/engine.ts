// Measures the engine against its targets: npx tsx test/bench/engine.ts [--json]
// Exits with 1 if any is missed. Each job runs in a fresh process, so that no table or compiled code is left from another.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { makePuzzle, type Position, type PuzzleOptions, RULES, type Rule } from '../../shared/puzzle/puzzle.ts';
import { maxExactDisks } from '../../shared/solver/par.ts';
import { scramble } from '../../shared/solver/scramble.ts';
import type { Method } from '../../shared/solver/solver.ts';
import { prepareSolver, solverFor } from '../../shared/solver/solver-for.ts';
import { type Figure, report } from './report.ts';

const MB = 1e6;
const SAMPLES = 2000;
const STREAMED_MOVES = 50_000_000;
const TABLE_RODS = [4, 5, 6, 7, 8, 9, 10];

/** The 99th percentile of single calls in ms, with no warm-up. */
function timeCalls<Input>(inputs: readonly Input[], call: (input: Input) => unknown): number {
  const times = inputs.map((input) => {
    const began = performance.now();
    call(input);
    return performance.now() - began;
  });
  return times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)] ?? Number.NaN;
}

function memoryInUse(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function memoryKept(): number {
  if (!gc) throw new Error('A job needs node --expose-gc.');
  gc();
  return memoryInUse();
}

async function measureMovesLeft(rule: Rule): Promise<Figure[]> {
  const solver = await solverFor(makePuzzle({ disks: 64, rule }));
  const positions = Array.from({ length: SAMPLES }, (_, seed) => scramble({ disks: 64, rule, seed: `${seed}` }).start);
  const value = timeCalls(positions, (position: Position) => solver.movesLeft(position));
  return [{ name: `moves left, 64 disks, ${rule} (p99)`, value, unit: 'ms', atMost: 0.2 }];
}

async function measureSeek(label: string, options: Omit<PuzzleOptions, 'disks'>, method: Method): Promise<Figure[]> {
  const solver = await solverFor(makePuzzle({ disks: 64, ...options }), { method });
  // A prime divisor keeps the move numbers off the round ones, where a seek ends early.
  const moves = Array.from({ length: SAMPLES }, (_, index) => (solver.par * BigInt(index)) / 2003n);
  const value = timeCalls(moves, (move) => solver.positionAt(move));
  return [{ name: `seek, 64 disks, ${label} (p99)`, value, unit: 'ms', atMost: 0.2 }];
}

async function measureStream(label: string, rule: Rule, method: Method): Promise<Figure[]> {
  const solver = await solverFor(makePuzzle({ disks: 64, rule }), { method });
  const before = memoryKept();
  const began = performance.now();
  let [count, seconds, grown] = [0, 0, 0];
  for (const move of solver.moves()) {
    if (move[0] === move[1]) throw new Error('A move went nowhere.');
    if (++count < STREAMED_MOVES) continue;
    // Measured inside the loop, while the iterator still holds whatever it holds.
    seconds = (performance.now() - began) / 1000;
    grown = memoryKept() - before;
    break;
  }
  return [
    { name: `moves(), ${label}`, value: count / seconds / 1e6, unit: 'million/s', atLeast: 10 },
    { name: `moves(), ${label}: memory grown`, value: grown / MB, unit: 'MB', atMost: 1 },
  ];
}

/** Builds the largest table for each number of rods, all at once, and watches the event loop meanwhile. */
async function buildTables(rodCounts: readonly number[]): Promise<{ seconds: number; peak: number; heldMs: number }> {
  const before = memoryKept();
  const began = performance.now();
  let [lastTurn, heldMs, peak] = [began, 0, 0];
  const look = (): void => {
    heldMs = Math.max(heldMs, performance.now() - lastTurn);
    peak = Math.max(peak, memoryInUse() - before);
    lastTurn = performance.now();
  };
  const watch = setInterval(look, 1);
  await Promise.all(rodCounts.map((rods) => prepareSolver({ rods, disks: maxExactDisks(rods) })));
  look();
  clearInterval(watch);
  return { seconds: (performance.now() - began) / 1000, peak, heldMs };
}

async function measureTable(rods: number): Promise<Figure[]> {
  const { seconds, peak, heldMs } = await buildTables([rods]);
  const name = `table, ${rods} rods, ${maxExactDisks(rods)} disks`;
  return [
    { name: `${name}: time`, value: seconds, unit: 's', atMost: 2 },
    { name: `${name}: peak memory`, value: peak / MB, unit: 'MB', atMost: 10 },
    { name: `${name}: longest hold`, value: heldMs, unit: 'ms', atMost: 20 },
  ];
}

async function measureAllTables(): Promise<Figure[]> {
  const { heldMs } = await buildTables(TABLE_RODS);
  return [{ name: 'all tables at once: longest hold', value: heldMs, unit: 'ms', atMost: 20 }];
}

const JOBS: readonly (() => Promise<Figure[]>)[] = [
  ...RULES.map((rule) => () => measureMovesLeft(rule)),
  ...RULES.map((rule) => () => measureSeek(rule, { rule }, 'shortest')),
  () => measureSeek('iterative', {}, 'iterative'),
  () => measureSeek('recursive on 4 rods', { rods: 4 }, 'recursive'),
  ...[4, 10].map((rods) => () => measureSeek(`Frame–Stewart on ${rods} rods`, { rods }, 'frame-stewart')),
  ...RULES.map((rule) => () => measureStream(rule, rule, 'shortest')),
  () => measureStream('iterative', 'classic', 'iterative'),
  ...TABLE_RODS.map((rods) => () => measureTable(rods)),
  measureAllTables,
];

function runAlone(job: number): Figure[] {
  const script = [...process.execArgv, '--expose-gc', fileURLToPath(import.meta.url), '--job', `${job}`];
  return JSON.parse(execFileSync(process.execPath, script, { encoding: 'utf8' }));
}

const { values } = parseArgs({ options: { json: { type: 'boolean' }, job: { type: 'string' } } });
if (values.job === undefined) {
  report(JOBS.flatMap((_, job) => runAlone(job)));
} else {
  console.log(JSON.stringify(await JOBS[Number(values.job)]?.()));
}
