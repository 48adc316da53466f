import { expect, test } from 'vitest';
import { createRoom, joinRoom } from '../../../client/sdk/index.ts';
import { makePuzzle } from '../../../shared/index.ts';
import { startLink } from '../../support/link.ts';
import { play, results, seatIn, setUp } from '../../support/rooms.ts';

async function raceWithFarGuest() {
  const world = await setUp();
  const link = await startLink(world.url);
  const host = await world.create();
  const guest = await world.keep(joinRoom(link.url, host.code));
  await world.begin(host, makePuzzle({ disks: 2 }));
  return { ...world, link, host, guest };
}

test('a stored move resolves even if its round was replaced before the answer got through', async () => {
  const { link, host, guest } = await raceWithFarGuest();
  link.goDead({ up: false, down: true });
  const finishing = play(guest);
  await play(host);
  await results(host);
  await host.toLobby();
  link.revive();
  link.cut();
  await finishing;
  expect(guest.state.activity).toBe('lobby');
});

test("a dead uplink is noticed although a rival's moves keep coming", async () => {
  const { link, host, guest } = await raceWithFarGuest();
  link.goDead({ up: true, down: false });
  link.revive();
  let confirmed = false;
  const move = guest.move(0, 1).then(() => {
    confirmed = true;
  });
  // The server would notice the dead link only after 25 seconds, and would mark the guest as away.
  let seenAway = false;
  host.subscribe(({ players }) => {
    seenAway ||= !players[1]?.connected;
  });
  while (!confirmed) await Promise.all([host.move(0, 1), host.move(1, 0)]);
  await move;
  expect([seatIn(guest)?.moves, seenAway]).toEqual([1, false]);
});

test('leaving while the server is out of reach closes the room, and says so', async () => {
  const { link, guest } = await raceWithFarGuest();
  link.goDead();
  await expect(guest.leave()).rejects.toMatchObject({ code: 'unreachable' });
  expect(guest.connection).toBe('closed');
});

test('creating a room can be cancelled while the request hangs', async () => {
  const link = await startLink((await setUp()).url);
  link.goDead();
  const creating = createRoom(link.url, { signal: AbortSignal.timeout(50), timeoutMs: 600_000 });
  await expect(creating).rejects.toMatchObject({ code: 'closed' });
});

test('a client can be told to keep trying for ever', async () => {
  const { create, join } = await setUp();
  const host = await create({ timeoutMs: Number.POSITIVE_INFINITY });
  expect((await join(host.code, { timeoutMs: Number.POSITIVE_INFINITY })).connection).toBe('connected');
});
