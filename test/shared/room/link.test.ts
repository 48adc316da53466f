import { expect, test } from 'vitest';
import { generateCode, parseCode } from '../../../shared/links/code.ts';
import { recoveryToken, rootIn, tidyAddress } from '../../../shared/links/link.ts';
import { seededRandom } from '../../support/model.ts';

const TOKEN = '0123456789abcdef0123456789abcdef';
const ADDRESSES = [
  '',
  'r/KX7PM4',
  'w/KX7PM4',
  `r/KX7PM4#desk=${TOKEN}`,
  'replay/bcdfghjkmnpq0123',
  'replay/bcdfghjkmnpq0123?t=1.5&racer=p2',
  'learn',
  'learn?disks=4&step=7',
  'play?disks=4&rule=cyclic',
  'check',
];
const TAILS = [
  ...'.,)!?;:\'">]*_…。，）！？」』、” /\u200b\u2060\ufe0f',
  ').',
  '/.',
  '**',
  '%',
  '%E2%80',
  '&gt;',
  '。快来',
];

test.each(ADDRESSES)('/%s survives the sentence around it', (address) => {
  for (const tail of TAILS) {
    expect(tidyAddress(address + tail), tail).toBe(address);
    if (!tail.includes('%')) expect(tidyAddress(address + encodeURIComponent(tail)), tail).toBe(address);
  }
  expect(tidyAddress(address.replaceAll('&', '&amp;'))).toBe(address);
  expect(tidyAddress(address.replace('#', '%23'))).toBe(address);
  expect(tidyAddress(address.replace(/[?#&=]/g, encodeURIComponent))).toBe(address);
  expect(tidyAddress([...address].join('%E2%80%8B'))).toBe(address);
  expect(tidyAddress(address.toUpperCase())?.toLowerCase()).toBe(address.toLowerCase());
});

test.each([
  ['learn?disks=4?utm_source=x', 'learn?disks=4&utm_source=x'],
  ['learn.?utm=a%23b&disks=4', 'learn?utm=a&disks=4'],
  ['learn?disks=4&from=groupmessage', 'learn?disks=4'],
  ['r/kx7pm4&fbclid=x', 'r/KX7PM4?fbclid=x'],
  [`r/KX7PM4?utm=x%23desk=${TOKEN.toUpperCase()}&y=1`, `r/KX7PM4?utm=x&y=1#desk=${TOKEN}`],
  ['learner', undefined],
  ['play/more', undefined],
  ['r/', undefined],
])('%s is read as %s', (sent, meant) => {
  expect(tidyAddress(sent)).toBe(meant);
});

test('a token that a program chose is kept as it is', () => {
  expect(recoveryToken('/r/KX7PM4#desk=My-Own_Token-1234_.')).toBe('My-Own_Token-1234_');
});

test.each([
  '<https://school.example/hanoi/r/KX7PM4>',
  'Come! 「https://school.example/hanoi/w/kx7pm4/」。',
  '[https://school.example/hanoi/r/KX7PM4](https://school.example/hanoi/r/KX7PM4)',
  'https://school.example/hanoi/r/KX7PM4?ref=https://forum.example/r/puzzle',
  'https://filter.example/?url=https%3A%2F%2Fschool.example%2Fhanoi%2Fr%2FKX7PM4&data=1',
])('%s gives its root and its code', (text) => {
  expect([rootIn(text), parseCode(text)]).toEqual(['https://school.example/hanoi', 'KX7PM4']);
});

test('a root that only looks like a link to a room is not cut short', () => {
  expect(rootIn('https://school.example/r/school/hanoi/')).toBeUndefined();
});

test('no new code has a syllable or a doubled sign, reading digits as letters, and old codes still parse', () => {
  const random = seededRandom(11);
  const codes = Array.from({ length: 20_000 }, () => generateCode(random));
  const read = (code: string) => code.replace(/\d/g, (digit) => 'OIZEASGTBG'.charAt(Number(digit)));
  expect(codes.filter((code) => /.[AEIOU].|[FNS]|CK|TWT|BTCH|KK/.test(read(code)))).toEqual([]);
  expect(new Set(codes).size).toBeGreaterThan(19_900);
  expect(parseCode('“cf4 kk3”.')).toBe('CF4KK3');
});
