import { expect, test } from 'vitest';
import { fetchReplay, parseLog } from '../../client/sdk/index.ts';
import { makePuzzle, scramble } from '../../shared/index.ts';
import { play, results, seatIn, setUp } from '../support/rooms.ts';

test('a replay lasts, and its run can be raced move for move the next day, even once it is deleted', async () => {
  const { url, server, create, watch, begin, skip } = await setUp();
  const puzzle = scramble({ disks: 4, seed: 'ghost' });
  const challenger = await create({ name: 'Challenger' });
  await begin(challenger, puzzle, { winBy: 'moves' });
  await play(challenger, 3);
  await skip(8000);
  await play(challenger);
  const { round } = await results(challenger);
  const run = seatIn(challenger);
  await challenger.toLobby();
  await server.restart();
  await skip(86_400_000);

  const replay = await fetchReplay(url, round.id);
  expect(replay).toMatchObject({ puzzle, withheld: 0, players: [{ name: 'Challenger', kind: 'person', seat: run }] });
  expect(JSON.stringify(replay)).not.toContain(challenger.code);

  const friend = await create();
  await expect(friend.addGhost(round.id, '9')).rejects.toMatchObject({ code: 'no-such-round' });
  await friend.addGhost(round.id, '1');
  await challenger.delete();
  await expect(fetchReplay(url, round.id)).rejects.toMatchObject({ code: 'no-such-round' });

  await begin(friend);
  expect(friend.state.round).toMatchObject({ puzzle, winBy: 'moves' });
  await skip(parseLog(run.log)[2].timeMs + 1000);
  const viewer = await watch(friend.code);
  await viewer.until(() => seatIn(viewer, '2')?.moves === 3);
  await server.restart();
  await friend.giveUp();
  expect((await results(friend)).players[1]).toMatchObject({
    name: 'Challenger',
    kind: 'ghost',
    seat: { log: run.log },
  });

  // It sits out any other puzzle, and goes when the room turns to one.
  await begin(friend, makePuzzle({ disks: 1 }));
  expect(seatIn(friend, '2')).toBeUndefined();
  await play(friend);
  await friend.configure({ timeLimitMs: 60_000 });
  expect(friend.state.players).toHaveLength(2);
  await friend.configure({ disks: 5 });
  expect([friend.state.players.length, friend.state.settings.puzzle]).toEqual([1, undefined]);
});

test('a bot holds no token, and a long race that it must catch up on ends', async () => {
  const { url, create, begin } = await setUp();
  const host = await create();
  await Promise.all([host.addBot('beginner'), host.addBot('expert')]);
  expect((await fetch(`${url}/api/rooms/${host.code}`, { method: 'DELETE' })).status).toBe(401);
  await begin(host, makePuzzle({ disks: 10 }));
  await host.giveUp();
  expect((await results(host)).players.map(({ seat }) => seat?.rank)).toEqual([3, 2, 1]);
});
