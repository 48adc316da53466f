import { expect, test } from 'vitest';
import { checkSolution } from '../../../shared/index.ts';
import { TEXTBOOK } from '../../../shared/textbook/function.ts';
import { run } from '../../../shared/textbook/run.ts';
import { sample } from '../solutions/samples.ts';

/** Each place names rods by their position among the arguments: source, spare, destination. */
const RIGHT = { 'outer-call': '012', 'base-case': '02', 'first-call': '021', move: '02', 'second-call': '102' };
const ORDERS = ['012', '021', '102', '120', '201', '210'];
const SINGLES = Object.entries(RIGHT).flatMap(([where, right]) =>
  ORDERS.map((order) => order.slice(0, right.length)).flatMap((wrong) => (wrong === right ? [] : [[where, wrong]])),
);

/** An ordinary recursion, which shares nothing with the model. */
function output(disks: number, changes: object, { hasLabels = true, base = 1 } = {}) {
  const code = { ...RIGHT, order: ['first-call', 'move', 'second-call'], ...changes };
  const lines: string[] = [];
  const carryOut = (line: string, n: number, rods: string[]) => {
    const chosen = [...code[line]].map((at) => rods[at]);
    if (chosen.length === 2) lines.push(`${hasLabels ? `Move disk ${n}: ` : ''}${chosen.join(' -> ')}`);
    if (chosen.length !== 3) return;
    for (const next of n - 1 === base ? ['base-case'] : code.order) carryOut(next, n - 1, chosen);
  };
  carryOut('outer-call', disks + 1, [...'ABC']);
  return lines.join('\n');
}

const mistakeIn = async (text: string, disks: number) => (await checkSolution(text, { disks, goal: 2 })).mistake;

test.each([2, 3, 4])('each wrong choice of rods is told from the others, with %i disks', async (disks) => {
  for (const hasLabels of [true, false]) {
    const messages = new Set();
    for (const [where, wrong] of SINGLES) {
      const text = output(disks, { [where]: wrong }, { hasLabels });
      const mistake = await mistakeIn(text, disks);
      expect(mistake?.where, text).toBe(where);
      messages.add(mistake?.message);
    }
    expect(messages.size).toBe(25);
  }
});

test.each<[string, string, object, number?]>([
  ['base-case', 'without moving', { 'base-case': '' }],
  ['base-case', 'no disks left', {}, 0],
  ['move', 'from the source to the spare', { 'base-case': '', move: '01' }, 0],
  ['first-call', 'first call is missing', { order: ['move', 'second-call'] }],
  ['move', 'between the calls is missing', { order: ['first-call', 'second-call'] }],
  ['second-call', 'second call is missing', { order: ['first-call', 'move'] }],
  ['order', 'the move, then the first call', { order: ['move', 'first-call', 'second-call'] }],
  ['order', 'the second call, then the move', { order: ['first-call', 'second-call', 'move'] }],
  ['order', 'the move, then the first call', { order: ['second-call', 'move', 'first-call'] }],
  ['second-call', 'from the spare to the destination, by way of the spare', { 'second-call': '112' }],
])('names the %s: %s', async (where, words, changes, base) => {
  for (const disks of [3, 4]) {
    const text = output(disks, changes, { base });
    expect(await mistakeIn(text, disks), text).toMatchObject({ where, message: expect.stringContaining(words) });
  }
});

test('needs no options', async () => {
  expect((await checkSolution(sample('bug-second-call-swapped.txt'))).mistake).toEqual({
    where: 'second-call',
    code: 'swapped-rods',
    params: { one: 'spare', other: 'destination' },
    message: 'This is what you get when the second call swaps the spare and the destination.',
  });
});

test('names none for a right output, for two mistakes, or for a near miss', async () => {
  const faulty = output(4, { 'second-call': '120' });
  for (const text of [
    output(4, {}),
    output(4, { 'second-call': '120', move: '01' }),
    faulty.slice(0, faulty.lastIndexOf('\n')),
    `${faulty}\nMove disk 1: A -> B`,
    faulty.replace('disk 4', 'disk 3'),
  ]) {
    expect(await mistakeIn(text, 4), text).toBeNull();
  }
});

test('an endless function is stopped, however deep it goes', () => {
  const running = run({ ...TEXTBOOK, 'base-case': null }, { disks: 3, source: 0, spare: 1, destination: 2 }, 100_000);
  for (let step = 0; step < 100_000; step++) running.next();
  expect(running.next()).toEqual({ done: true, value: 'stopped' });
});
