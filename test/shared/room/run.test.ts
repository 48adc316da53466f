import { expect, test } from 'vitest';
import { modelRoom, refusalOf } from '../../support/model.ts';

function playing() {
  const model = modelRoom();
  model.send('1', { type: 'present', puzzle: { disks: 4 } });
  model.send('1', { type: 'playback', playing: true, speed: 2 });
  return model;
}

test('changing the speed keeps the move in progress', () => {
  const model = playing();
  for (let change = 0; change < 21; change++) {
    model.wait(200);
    model.send('1', { type: 'playback', speed: 2 });
  }
  expect(model.view().run?.anchorMove).toBe('8');
});

test('a repeated Play does not restart a run that has since finished', () => {
  const model = playing();
  model.wait(10_000);
  model.send('1', { type: 'playback', playing: true, speed: 2 });
  expect(model.view().run).toMatchObject({ playing: false, anchorMove: '15' });
});

test('a repeated command counts once, but a different one is not mistaken for it', () => {
  const model = playing();
  const before = model.view();
  model.send('1', { type: 'present', puzzle: { disks: 4 }, during: 0 });
  expect(refusalOf(() => model.send('1', { type: 'present', puzzle: { disks: 5 }, during: 0 }))).toBe('stale');
  expect(model.view()).toEqual(before);
});
