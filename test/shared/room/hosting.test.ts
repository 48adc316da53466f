import { expect, test } from 'vitest';
import { modelRoom } from '../../support/model.ts';

test('hosting passes to a connected racer 20 s after the host drops, and goes back to the creator', () => {
  const model = modelRoom({ players: 4 });
  model.drop('2');
  model.send('3', { type: 'set-watching', watching: true });
  model.drop('1');
  model.wait(19_999);
  expect(model.view().hostId).toBe('1');
  model.wait(1);
  expect(model.view().hostId).toBe('4');
  model.join('2');
  expect(model.view().hostId).toBe('4');
  model.join('1');
  expect(model.view().hostId).toBe('1');
});

test('a host who is back in time keeps it, and the wait starts anew', () => {
  const model = modelRoom();
  for (let drops = 0; drops < 3; drops++) {
    model.drop('1');
    model.wait(15_000);
    expect(model.view().hostId).toBe('1');
    model.join('1');
  }
});

test('the first guest of a room whose host is long gone hosts at once, as does the next when the host leaves', () => {
  const model = modelRoom({ players: 1 });
  model.drop('1');
  model.wait(3_600_000);
  model.join('2');
  model.join('3');
  expect(model.view().hostId).toBe('2');
  model.send('2', { type: 'leave' });
  expect(model.view().hostId).toBe('3');
});

test('in a class it never passes', () => {
  const model = modelRoom({ kind: 'class' });
  model.drop('1');
  model.wait(7 * 24 * 3_600_000);
  expect(model.view().hostId).toBe('1');
  expect(() => model.send('2', { type: 'take-hosting' })).toThrow('Only the teacher');
});
