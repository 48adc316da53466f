import { describe, expect, it } from 'vitest';
import { type CheckOptions, checkSolution, makePuzzle, type PuzzleOptions, solverFor } from '../../../shared/index.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { parseOptions } from '../../../shared/solutions/options.ts';
import { EXPECTED, sample } from './samples.ts';

async function solution(puzzle: PuzzleOptions, names: string | string[] = 'ABCDE') {
  const moves = (await solverFor(makePuzzle(puzzle))).moves();
  return Array.from(moves, ([from, to]) => `${names[from]} -> ${names[to]}`).join('\n');
}

describe('the samples', () => {
  it.each(Object.entries(EXPECTED))('%s', async (name, { mayRefuse, ...expected }) => {
    const result = await checkSolution(sample(name));
    expect(result).toMatchObject(mayRefuse && result.verdict === 'unreadable' ? { moves: null } : expected);
    expect(await checkSolution(`\ufeff${sample(name).replace(/\r?\n/g, ' \r\n')}`)).toEqual(result);
  });
});

describe('what it says', () => {
  it('of a best solution, with what it assumed', async () => {
    expect(await checkSolution(sample('prolog-word-list.txt'))).toMatchObject({
      message: 'Solved optimally: 3 disks from left to centre in 7 moves.',
      endedOn: 1,
      spareMoves: 0,
      assumptions: [
        '3 disks, as line 1 says.',
        'The rods are left, centre and right, in that order.',
        'The tower starts on left.',
        'It may end on any other rod.',
        'Each move names the source and then the target.',
        'Ignored: lines 1, 9.',
      ],
    });
  });

  it('of a longer one', async () => {
    expect(await checkSolution(sample('russian-long.txt'))).toMatchObject({ spareMoves: 1, firstDetour: 11, line: 12 });
  });

  it('of a detour a long way in', async () => {
    const lines = (await solution({ disks: 11 })).split('\n');
    const back = lines[1500].split(' -> ').reverse().join(' -> ');
    const result = await checkSolution(lines.toSpliced(1500, 0, lines[1500], back).join('\n'));
    expect(result).toMatchObject({ verdict: 'solved', spareMoves: 2, firstDetour: 1502 });
  });

  it('of one that stops early, exactly, however many moves are left', async () => {
    const short = await checkSolution(sample('bug-one-short-arrows-with-states.txt'));
    expect(short).toMatchObject({ movesLeft: '1', position: [0, 2, 2], line: 13, firstDetour: null });
    const vast = await checkSolution(await solution({ disks: 3 }), { disks: 64 });
    expect(vast).toMatchObject({ verdict: 'incomplete', movesLeft: String(2n ** 64n - 8n) });
  });

  it('of an illegal move: its line, the board, why, and where the trouble began', async () => {
    expect(await checkSolution(sample('bug-second-call-swapped.txt'))).toMatchObject({
      message: 'Move 4 (line 4) is illegal. Disk 3 is not on top of A: disk 1 is. The first detour is move 3 (line 3).',
      position: [0, 1, 0],
    });
  });

  it('of a tower that is moved from another rod', async () => {
    const text = await solution({ disks: 3 }, 'CBA');
    expect((await checkSolution(text)).message).toMatch(/from C to A.* starts on C, which is not the first rod/);
    expect(await checkSolution(text, { goal: 2 })).toMatchObject({ verdict: 'illegal', firstIllegal: 1 });
    expect(await checkSolution(text, { start: 0 })).toMatchObject({ verdict: 'illegal', firstIllegal: 1 });
  });
});

describe('the number of disks', () => {
  const moves = 'disk 1: A -> B\ndisk 2: A -> C\ndisk 1: B -> C';
  it.each<[string, string, CheckOptions, number]>([
    ['is as given', `Disks: 4\n[3,2,1] [] []\n${moves}`, { disks: 5 }, 5],
    ['or as stated', `Disks: 4\n[3,2,1] [] []\n${moves}`, {}, 4],
    ['or as on a board', `[3,2,1] [] []\n${moves}`, {}, 3],
    ['or the largest label', moves.replace('2', '6').replace('1: B', '2: B'), {}, 6],
    ['or as many as move', 'A -> B\nA -> C\nB -> C\nA -> B', {}, 3],
    ['and not a range in a prompt', `Number of disks (1-9): \n${moves}`, {}, 2],
    ['nor a count of moves', `${moves}\nDisks moved: 3`, {}, 2],
    ['nor a rule', `Move only one disk at a time.\n${moves}`, {}, 2],
  ])('%s', async (_, text, options, disks) => {
    expect((await checkSolution(text, options)).disks).toBe(disks);
  });
});

describe('options', () => {
  it('name the goal', async () => {
    const text = sample('haskell-tuples.txt');
    expect((await checkSolution(text, { goal: 1 })).verdict).toBe('solved');
    const missed = await checkSolution(text, { goal: 2 });
    expect(missed).toMatchObject({ verdict: 'incomplete', endedOn: 1, movesLeft: '15' });
    expect(missed.message).toContain('It ended on b, not on c');
  });

  it.each<PuzzleOptions>([
    { disks: 4, rule: 'adjacent' },
    { disks: 4, rule: 'cyclic' },
    { disks: 7, rods: 4 },
    { disks: 12, rods: 5 },
  ])('check other puzzles: %o', async ({ disks, ...options }) => {
    const text = await solution({ disks, ...options });
    expect(await checkSolution(text, options)).toMatchObject({ verdict: 'solved', disks, spareMoves: 0 });
    const classic = await checkSolution(await solution({ disks: 3 }), options);
    expect(classic).toMatchObject(options.rule ? { verdict: 'illegal', firstIllegal: 1 } : { spareMoves: 2 });
  });

  it('give the order of rods whose names have none', async () => {
    const names = ['Delhi', 'Pune', 'Goa'];
    const text = await solution({ disks: 3, rule: 'adjacent' }, names);
    expect((await checkSolution(text, { rule: 'adjacent' })).needs).toBe('names');
    expect((await checkSolution(text, { rule: 'adjacent', names })).verdict).toBe('solved');
    expect((await checkSolution(text, { rule: 'adjacent', names: ['Delhi', 'Goa', 'Pune'] })).firstIllegal).toBe(1);
  });

  it.each<[string, CheckOptions, object]>([
    ['xa B ya A\nxa C ya A\nxa C ya B', { order: 'to-from' }, { verdict: 'solved' }],
    ['xa B ya A\nxa C ya A\nxa C ya B', { order: 'from-to' }, { verdict: 'illegal', firstIllegal: 1 }],
    ['disk 2 A->B\ndisk 1 A->C\ndisk 2 B->C', { diskOne: 'largest' }, { verdict: 'solved' }],
    ['disk 2 A->B\ndisk 1 A->C\ndisk 2 B->C', { diskOne: 'smallest' }, { verdict: 'illegal', firstIllegal: 1 }],
    ['n = 1\nA->C\nn = 2\nA->B\nA->C\nB->C', { run: 2 }, { verdict: 'solved', disks: 2 }],
    ['n = 1\nA->C\nn = 2\nA->B\nA->C\nB->C', { run: 'last' }, { verdict: 'solved', disks: 2 }],
    ['n = 1\nA->C\nn = 2\nA->B\nA->C\nB->C', { run: 'all', disks: 1 }, { verdict: 'illegal', firstIllegal: 2 }],
    ['disk 10 A->B\ndisk 20 A->C\ndisk 10 B->C', { disks: 2 }, { verdict: 'solved', disks: 2 }],
    ['A->B\nnote: C is not B\nA->C\nB->C', { ignore: [[2, 2]] }, { verdict: 'solved' }],
    ['A->B\nA->C\nB->D\nD->C', { rods: 3 }, { verdict: 'illegal', firstIllegal: 3 }],
  ])('settle what is refused without them: %j %j', async (text, options, expected) => {
    expect((await checkSolution(text)).needs).toBe(Object.keys(options)[0]);
    expect(await checkSolution(text, options)).toMatchObject(expected);
  });

  it.each<CheckOptions>([
    { disks: 0 },
    { rods: 11 },
    { rods: 4, rule: 'cyclic' },
    { goal: -1 },
    { names: ['a', 'A', 'b'] },
    { names: ['Source', 'Spare Peg', 'Target'] },
  ])('are refused if invalid: %j', (options) => expect(checkSolution('A -> C', options)).rejects.toThrow(RangeError));

  it('are taken as people type them', () => {
    expect(parseOptions({ disks: ' ３', rule: 'Cyclic', goal: 'c', names: 'l, m r', ignore: '1 – 3, 9' })).toEqual({
      ...{ disks: 3, rule: 'cyclic', goal: 2, names: ['l', 'm', 'r'] },
      ignore: JSON.parse('[[1, 3], [9, 9]]'),
    });
    expect(() => parseOptions({ goal: '3' })).toThrow("a rod's letter");
  });
});

it('lets the event loop turn while it works', async () => {
  const text = await solution({ disks: 13 });
  let turns = 0;
  const timer = setInterval(() => turns++, 0);
  await checkSolution(text).finally(() => clearInterval(timer));
  expect(turns).toBeGreaterThan(20);
});

it('refuses a text past the limit', async () => {
  const result = await checkSolution('x'.repeat(LIMITS.checkedBytes + 1));
  expect(result).toMatchObject({ verdict: 'unreadable', message: expect.stringContaining('128 MB') });
});
