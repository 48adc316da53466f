import { expect, test } from 'vitest';
import { roomLink } from '../../../client/terminal/input.ts';

test.each([
  ['「https://school.example/hanoi/r/CH2GH3」', 'https://school.example/hanoi/r/CH2GH3'],
  ['*http://10.0.0.5:3000/w/ch2gh3*', 'http://10.0.0.5:3000/r/CH2GH3'],
  ['\u200b<10.0.0.5:3000/r/CH2GH3/。>', 'http://10.0.0.5:3000/r/CH2GH3'],
  ['[::1]:3000/r/CH2GH3.', 'http://[::1]:3000/r/CH2GH3'],
  ['school.example/r/CH2GH3?utm_source=chat', 'https://school.example/r/CH2GH3'],
])('%s is a link to a room', (typed, href) => {
  const { url, code } = roomLink(typed);
  expect([url.href, code]).toEqual([href, 'CH2GH3']);
});
