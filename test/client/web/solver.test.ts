import { expect, test } from 'vitest';
import { diskOf, LAST_YEAR, monksAt } from '../../../client/web/solver/monks-clock.ts';
import { momentsOf, outlineOf } from '../../../client/web/solver/outline.ts';
import { makePuzzle } from '../../../shared/index.ts';

test('the largest disk’s moves are found in a run of any length', () => {
  const largest = (puzzle) => outlineOf({ puzzle: makePuzzle(puzzle), method: 'shortest' }).largest;
  expect(largest({ disks: 64 })).toEqual({ disk: 64, moves: [2n ** 63n] });
  expect(largest({ disks: 30, rule: 'adjacent' })).toEqual({ disk: 30, moves: [3n ** 29n, 2n * 3n ** 29n] });
  expect(largest({ disks: 3, start: [0, 0, 2] })).toEqual({ disk: 2, moves: [2n] });
});

test('on more rods, a tower is parked while the rest move', () => {
  const outline = outlineOf({ puzzle: makePuzzle({ disks: 10, rods: 4 }), method: 'frame-stewart' });
  expect(outline.parked).toEqual({ disks: 6, rod: 1, from: 17n, until: 32n });
  expect(momentsOf(outline)).toEqual([17n, 25n]);
  expect(outlineOf({ puzzle: makePuzzle({ disks: 5, rods: 4 }), method: 'recursive' }).parked).toBeUndefined();
});

test.each([4, 64])('the disks that move draw a ruler, with %i disks', (disks) => {
  const { largestBetween } = outlineOf({ puzzle: makePuzzle({ disks }), method: 'shortest' });
  const ticks = (each: bigint) => [0n, 1n, 2n, 3n].map((tick) => largestBetween(tick * each, (tick + 1n) * each));
  expect([ticks(1n), ticks(2n)]).toEqual([
    [1, 2, 1, 3],
    [2, 3, 2, 4],
  ]);
});

test('the monks’ disk 33 first moves 2^32 seconds into 1883', () => {
  const at = Date.UTC(1883, 0) + 2 ** 32 * 1000;
  expect(monksAt(at - 1)).toMatchObject({ largest: 32, nextAt: new Date(at) });
  expect(monksAt(at)).toMatchObject({ move: 2n ** 32n, largest: 33, largestAt: new Date(at) });
  expect([diskOf(2n ** 32n), diskOf(12n), LAST_YEAR]).toEqual([33, 3, 584_554_051_136n]);
});
