import { expect, test } from 'vitest';
import { compareSides } from '../../../client/web/activities/assignment/pattern/wording.ts';

test('the sides of a solve are set beside the best for one disk fewer, which one of them may beat', () => {
  expect(compareSides([7, 7], 3, 7)).toBe('Your best for 3 disks is 7. It is in there twice!');
  expect(compareSides([9, 7], 3, 7)).toBe('Your best for 3 disks is 7. Could each side be that short?');
  expect(compareSides([9, 7], 3, 9)).toBe('Here you moved 3 disks in only 7. That beats your best of 9!');
  expect(compareSides([0, 0], 0, undefined)).toBe('');
});
