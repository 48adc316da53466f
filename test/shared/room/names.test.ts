import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanName, distinctName } from '../../../shared/room/roster/names.ts';

test.each(['Zoë', '李明', 'نور', 'שיר', 'क्षमा', 'می\u200cخواهم', '👩‍👩‍👧', '🏴󠁧󠁢󠁷󠁬󠁳󠁿', '❤️', '<b>&amp;', '=1+1', '"; --'])(
  '%s is kept as it is',
  (name) => expect(cleanName(name)).toBe(name),
);

test.each([
  ['  Night \t Owl\n', 'Night Owl'],
  ['Zoe\u0308', 'Zoë'],
  ['\u202eOwl\u2066', 'Owl'],
  ['\u001b[2JOwl\u0000', '[2JOwl'],
  ['O\u200bw\u00adl', 'Owl'],
  ['\ud83dOwl', 'Owl'],
  ['x'.repeat(400), 'x'.repeat(24)],
  ['👩‍👩‍👧'.repeat(30), '👩‍👩‍👧'.repeat(24)],
  [`x${'\u0316'.repeat(200)}`, `x${'\u0316'.repeat(4)}`],
])('%j is tidied', (typed, name) => expect(cleanName(typed)).toBe(name));

test.each(['', '   ', '\u200b\u200d', '\u3164', '\u2800', '\ufe0f', '\u0301', '\u00a0\ufeff'])(
  '%j is no name',
  (typed) => expect(cleanName(typed)).toBeUndefined(),
);

test('a name that looks taken gets a number', () => {
  expect(distinctName('Owl', ['OWL', 'owl 2'])).toBe('Owl 3');
  expect(distinctName('Ｏwl\u200d', ['Owl'])).toBe('Ｏwl\u200d 2');
  expect(distinctName('x'.repeat(24), ['x'.repeat(24)])).toBe(`${'x'.repeat(20)} 2`);
});

test('whatever is typed, a name holds no control or direction codes, and fits the limit', () => {
  const characters = new Intl.Segmenter();
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 60 }), (typed) => {
    const name = cleanName(typed) ?? '';
    expect(name).not.toMatch(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u);
    expect([...characters.segment(name)].length).toBeLessThanOrEqual(24);
  });
  fc.assert(property, { seed: 3, numRuns: 2000 });
});
