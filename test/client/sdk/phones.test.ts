import { expect, test } from 'vitest';
import { createToken, joinRoom } from '../../../client/sdk/index.ts';
import { makePuzzle } from '../../../shared/index.ts';
import { bareSocket } from '../../support/bare-socket.ts';
import { startLink } from '../../support/link.ts';
import { bestMoves, eventually, play, playerIn, results, seatIn, setUp } from '../../support/rooms.ts';

const three = makePuzzle({ disks: 3 });

async function raceOverLink(options = {}) {
  const world = await setUp();
  const link = await startLink(world.url, options);
  const host = await world.create();
  const phone = await world.keep(joinRoom(link.url, host.code));
  await world.begin(host, three);
  return { ...world, link, host, phone, viewer: await world.watch(host.code) };
}

test.each([5000, 60_000, 600_000])('a phone locked for %i ms is back before the server misses it', async (ms) => {
  const { link, clock, host, phone, viewer } = await raceOverLink();
  const seenOffline: unknown[] = [];
  host.subscribe(() => playerIn(host, phone.playerId)?.connected || seenOffline.push(true));
  await play(phone, 2);
  // These arrive, but their acknowledgements do not.
  link.goDead({ up: false, down: true });
  const unanswered = play(phone, 2);
  await viewer.until(() => seatIn(viewer, phone.playerId)?.moves === 4);
  link.goDead();
  const unsent = play(phone, 2);
  clock.skip(ms);
  link.revive();
  phone.checkConnection();

  await Promise.all([unanswered, unsent]);
  await play(phone);
  expect(seatIn(phone)).toMatchObject({ status: 'finished', moves: 7 });
  expect(seatIn(phone)?.timeMs).toBeGreaterThan(ms - 300);
  expect(seenOffline).toEqual([]);
});

test('unconfirmed moves can be taken to a new connection, where each counts once', async () => {
  const { link, join, host, phone, viewer } = await raceOverLink();
  const moves = await bestMoves(phone);
  link.goDead({ up: false, down: true });
  const make = (move: (typeof moves)[0]) => phone.move(...move).catch(() => {});
  moves.slice(0, 2).forEach(make);
  await viewer.until(() => seatIn(viewer, phone.playerId)?.moves === 2);
  link.goDead();
  moves.slice(2, 5).forEach(make);
  const { token, position } = phone;
  const { unconfirmed } = phone;
  phone.close();

  const again = await join(host.code, { token, unconfirmed });
  expect([again.position, again.moveCount]).toEqual([position, 5]);
  await again.until(() => seatIn(again)?.moves === 5);
  const onceMore = await join(host.code, { token, unconfirmed });
  expect([onceMore.unconfirmed, onceMore.moveCount]).toEqual([undefined, 5]);
});

test('unconfirmed moves are dropped if another device has played on differently', async () => {
  const { link, join, host, phone } = await raceOverLink();
  link.goDead();
  for (const move of (await bestMoves(phone)).slice(0, 3)) phone.move(...move).catch(() => {});
  const { token, unconfirmed } = phone;
  phone.close();
  await (await join(host.code, { token })).move(0, 1);
  const again = await join(host.code, { token, unconfirmed });
  expect([again.position, again.unconfirmed]).toEqual([[1, 0, 0], undefined]);
});

test('a device that was away does not take back a seat that has moved', async () => {
  const { link, join, host, phone } = await raceOverLink();
  link.goDead();
  const dropped = phone.move(0, 1).catch((error) => error.code);
  const laptop = await join(host.code, { token: phone.token });
  await laptop.move(0, 2);
  link.revive();
  expect(await dropped).toBe('replaced');
  expect([phone.connection, laptop.connection]).toEqual(['replaced', 'connected']);

  phone.reclaim();
  await eventually(() => laptop.connection === 'replaced' && phone.connection === 'connected');
  expect(phone.position).toEqual([2, 0, 0]);
  expect(host.state.players).toHaveLength(2);
});

test('a handshake whose answer is lost leaves no ghost seat', async () => {
  const { url, create } = await setUp();
  const host = await create();
  const handshake = { code: host.code, token: createToken(), seatIfNew: true };
  const lost = bareSocket(url, handshake);
  await host.until(({ players }) => players.length === 2);
  expect(await bareSocket(url, handshake).next('you')).toEqual({ playerId: '2' });
  await lost.next('closed');
  await host.rename('Still two');
  expect(host.state.players.map(({ connected }) => connected)).toEqual([true, true]);
});

test('joining over a link that keeps breaking takes one seat', async () => {
  const { url, create, keep } = await setUp();
  const link = await startLink(url, { roundTripMs: 100 });
  const host = await create();
  const joining = keep(joinRoom(link.url, host.code));
  // The seat exists, and its answer is still on the way.
  await host.until(({ players }) => players.length === 2);
  link.cut();
  expect((await joining).playerId).toBe('2');
  await host.rename('Still two');
  expect(host.state.players).toHaveLength(2);
});

test('a double or retried Rematch starts one round', async () => {
  const { url, create, keep, watch } = await setUp();
  const link = await startLink(url);
  const first = await create();
  const viewer = await watch(first.code);
  const host = await keep(joinRoom(link.url, first.code, { token: first.token }));
  const rounds = new Set<string | undefined>();
  viewer.subscribe(({ round }) => round && rounds.add(round.id));

  link.goDead({ up: false, down: true });
  const presses = Promise.all([host.start(), host.start()]);
  await viewer.until(({ round }) => round);
  link.revive();
  await presses;
  expect([...rounds]).toEqual([host.state.round?.id]);
  expect(host.state.activityNumber).toBe(1);
});

test('whoever comes, goes or switches during the countdown has one working role', async () => {
  const { create, join, skip } = await setUp();
  const host = await create();
  const [leaver, sitter, waverer, riser, dropper] = await Promise.all([1, 2, 3, 4, 5].map(() => join(host.code)));
  await riser.setWatching(true);
  await host.start(three);
  dropper.close();
  const [newcomer, returner] = await Promise.all([
    join(host.code),
    join(host.code, { token: dropper.token }),
    leaver.leave(),
    sitter.setWatching(true),
    waverer.setWatching(true),
    waverer.setWatching(false),
    riser.setWatching(false),
  ]);
  await skip(3000);

  const racers = [host, waverer, riser, newcomer, returner];
  await expect(sitter.move(0, 2)).rejects.toMatchObject({ code: 'no-seat' });
  await Promise.all(racers.map((racer) => play(racer)));
  const { players } = await results(sitter);
  expect(players.map(({ id }) => id).sort()).toEqual([sitter, ...racers].map((room) => room.playerId).sort());
  expect(players.filter(({ seat }) => seat?.status === 'finished')).toHaveLength(5);
});

test('the same timed script gets the same time over links of 0 and 200 ms', async () => {
  const { host, phone } = await raceOverLink({ roundTripMs: 200 });
  for (const move of await bestMoves(host)) {
    // The script's own pace, in which the clocks also settle.
    await new Promise((resolve) => setTimeout(resolve, 200));
    for (const bot of [host, phone]) bot.move(...move);
    for (const bot of [host, phone]) bot.checkConnection();
  }
  await Promise.all([results(host), results(phone)]);
  expect(Math.abs(seatIn(host).timeMs - seatIn(host, phone.playerId).timeMs)).toBeLessThanOrEqual(30);
});
