import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { FEATURES } from '../../shared/view/features.ts';
import { play, results, seatIn, setUp } from '../support/rooms.ts';

const ALL = { supports: FEATURES };

test('the shape setting deals shapes, and gives way to a program that does not name it', async () => {
  const { create, join, begin } = await setUp();
  const host = await create(ALL);
  await host.configure({ shape: true });
  await host.configure({ disks: 3 });
  expect(host.state.settings).toMatchObject({ disks: 3, scramble: true, shape: true });
  await expect(host.configure({ shape: true, rods: 4 })).rejects.toMatchObject({
    code: 'invalid-puzzle',
    message: 'A shape needs 3 rods and the classic rule.',
  });
  await begin(host);
  expect(host.state.round.puzzle.target).toHaveLength(3);
  const old = await join(host.code);
  expect(old.state).toMatchObject({ activity: 'lobby', needs: 'shapes' });
  expect(old.state.settings.shape).toBeUndefined();
  await play(host);
  await results(host);
  for (const changes of [{ scramble: true }, { rods: 4 }, { shape: false }]) {
    await host.configure({ shape: true, rods: 3 });
    await host.configure(changes);
    expect(host.state.settings).not.toHaveProperty('shape');
  }
});

test('a ghost that had a head start on a shape is raced from its own start', async () => {
  const { create, join, begin, skip } = await setUp();
  const host = await create(ALL);
  const slow = await join(host.code, ALL);
  for (let round = 0; round < 2; round++) {
    await begin(host, makePuzzle({ disks: 4, target: [0, 1, 0, 2] }), { headStarts: true });
    await skip(1000);
    await play(host);
    await skip(30_000);
    await play(slow);
    await results(slow);
  }
  const { start, par } = seatIn(slow);
  expect(par).toBe(3);

  const rival = await create(ALL);
  await rival.addGhost(slow.state.round.id, slow.playerId);
  expect(rival.state.settings).toMatchObject({ shape: true, puzzle: { start, target: [0, 1, 0, 2] } });
  await begin(rival);
  await skip(40_000);
  await rival.until(({ players }) => players.some(({ kind, seat }) => kind === 'ghost' && seat.status === 'finished'));
  expect(rival.state.round.par).toBe(3);
});
