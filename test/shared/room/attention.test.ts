import { expect, test } from 'vitest';
import { troubleOf } from '../../../client/web/pages/room/desk/condition.ts';
import { makePuzzle } from '../../../shared/index.ts';
import { modelRoom } from '../../support/model.ts';

test.each([
  [3, 'AB BC CA AB BC CA AB', undefined],
  [3, 'AB BC CA AB BC CA AB BC CA', 'stuck'],
  [4, 'AB BC CA AB BC CA AB BC CA', 'stuck'],
  [5, 'AB BC CA AB BC CA AB BC CA', undefined],
  [5, 'AB BC CA AB BC CA AB BC CA AB BC CA', 'stuck'],
  [3, 'AB BC CA AB BC CA AB BC CA AC AB', undefined],
])('with %i disks, after %s, the mark is %s', (disks, moves, mark) => {
  const { send, move, view, seat } = modelRoom({ kind: 'class', players: 2 });
  send('1', { type: 'explore', puzzle: makePuzzle({ disks }) });
  move('2', moves);
  expect(troubleOf(view().round, seat('2'))).toBe(mark);
});
