import { expect, test } from 'vitest';
import { generateCode, parseCode } from '../../../shared/links/code.ts';
import { seededRandom } from '../../support/model.ts';

test.each([
  'KX7PM4',
  'kx7pm4',
  ' Kx7 pM4\n',
  'kx7-pm4',
  'KX7 – PM4',
  'k x 7 p m 4',
  'ＫＸ７ＰＭ４',
  '\u200eKX7\u00a0PM4',
  'https://hanoi.example/r/KX7PM4',
  'http://192.0.2.7:3000/w/kx7pm4/?from=chat#top',
  'https://school.example/r/school/r/KX7%20PM4',
  'Race me! https://hanoi.example/hanoi/r/KX7-PM4.',
])('%j is the code', (typed) => {
  expect(parseCode(typed)).toBe('KX7PM4');
});

test.each(['', 'KX7PM', 'KX7PM44', 'KX7_PM4', 'https://hanoi.example/', 'https://hanoi.example/r/KX7PM44'])(
  '%j is no code',
  (typed) => {
    expect(parseCode(typed)).toBeUndefined();
  },
);

test('generated codes have no vowel, no lookalike and no three letters in a row', () => {
  const random = seededRandom(7);
  const codes = Array.from({ length: 2000 }, () => generateCode(random));
  expect(codes.filter((code) => parseCode(code) !== code || /[AEIOUY01LS5]|[A-Z]{3}/.test(code))).toEqual([]);
  expect(new Set(codes).size).toBeGreaterThan(1990);
});
