import { expect, test } from 'vitest';
import { tidyAddress } from '../../../shared/links/link.ts';

test.each([
  '',
  'learn',
  'check',
  'play?disks=4',
  'play?disks=4&rule=cyclic',
  'replay/bcdfghjkmnpq0123?racer=2&t=1.5',
  'w/KX7PM4',
])('/%s survives a next word with no space before it', (address) => {
  for (const tail of ['.Then', ',and', ').Try%20it', '!It’s', '...See']) {
    expect(tidyAddress(address + tail), tail).toBe(address);
  }
});

test.each([
  ['learn?step=1,000', 'learn?step=1%2C000'],
  ['play?start=A,B,C', 'play?start=A%2CB%2CC'],
  ['.env', undefined],
  ['favicon.ico', undefined],
])('%s has no next word', (sent, meant) => {
  expect(tidyAddress(sent)).toBe(meant);
});
