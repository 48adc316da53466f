import { expect, it } from 'vitest';
import { afterMove, explainIllegalMove, judgeMove, legalTargets } from '../../../shared/puzzle/rules.ts';
import { everyPosition, KINDS, play, range } from '../solver/reference.ts';

it.each(KINDS)('allows just the legal moves of $rule on $rods rods, from every position', (rules) => {
  const rods = range(0, rules.rods - 1);
  for (const position of everyPosition({ rods: rules.rods, disks: 3 })) {
    const made = rods.map((from) => legalTargets(rules, position, from).map((to) => afterMove(position, [from, to])));
    const legal = rods.map((from) => rods.map((to) => play(rules, position, [from, to])).filter(Boolean));
    expect(JSON.stringify(made)).toBe(JSON.stringify(legal));
  }
});

// With n disks, each hop that a rule allows can be made from (3^n − 1) / 2 positions.
it.each([
  ['classic', 3 * (3 ** 5 - 1)],
  ['adjacent', 2 * (3 ** 5 - 1)],
  ['cyclic', (3 * (3 ** 5 - 1)) / 2],
] as const)('counts the %s moves of all five-disk positions as %i', (rule, count) => {
  const moves = everyPosition({ rods: 3, disks: 5 }).flatMap((position) =>
    [0, 1, 2].flatMap((from) => legalTargets({ rods: 3, rule }, position, from)),
  );
  expect(moves).toHaveLength(count);
});

it.each([
  ['classic', [0, 3], 'no-such-rod', 'There is no such rod: this puzzle has rods A to C.'],
  ['classic', [-1, 0], 'no-such-rod', 'There is no such rod: this puzzle has rods A to C.'],
  ['classic', [0, 1.5], 'no-such-rod', 'There is no such rod: this puzzle has rods A to C.'],
  ['classic', [0, 0], 'same-rod', 'A disk must move to another rod.'],
  ['classic', [2, 0], 'empty-rod', 'Rod C is empty.'],
  ['classic', [0, 1], 'larger-on-smaller', 'Disk 2 cannot go on the smaller disk 1.'],
  ['adjacent', [0, 2], 'against-rule', 'A disk may move only to a neighbouring rod.'],
  ['cyclic', [1, 0], 'against-rule', 'A disk may move only one rod to the right, or from the last rod to the first.'],
] as const)('under the %s rule refuses %j as %s', (rule, move, reason, sentence) => {
  const position = [1, 0, 0];
  expect(judgeMove({ rods: 3, rule }, position, move)).toEqual({ ok: false, reason });
  expect(explainIllegalMove({ rods: 3, rule }, position, move, reason)).toBe(sentence);
});
