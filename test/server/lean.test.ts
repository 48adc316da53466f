// Each screen is sent only what it draws, and large states stall no one.
import { describe, expect, onTestFinished, test } from 'vitest';
import { joinRoom, parseLog, watchRoom } from '../../client/sdk/index.ts';
import { Pacer } from '../../server/gateway/pacer.ts';
import { makePuzzle, solverFor } from '../../shared/index.ts';
import { LIMITS, TIMING } from '../../shared/limits.ts';
import { bareSocket } from '../support/bare-socket.ts';
import { startLink } from '../support/link.ts';
import { eventually, play, playerIn, results, seatIn, setUp } from '../support/rooms.ts';
import { startThrottle } from '../support/throttle.ts';

const lean = { supports: ['lean'] } as const;
const [three, ten] = [3, 10].map((disks) => makePuzzle({ disks }));
const solution = [...(await solverFor(ten)).moves()];

/** A race of ten disks whose host is lean, and in which each of so many guests has made so many moves. */
async function hall(guests: number, moves: number) {
  const world = await setUp();
  const host = await world.create(lean);
  const live = await world.server.rooms.open(host.code);
  const peers = Array.from({ length: guests }, (_, index) => ({
    id: `guest ${index}`,
    supports: [],
    send() {},
    close() {},
  }));
  for (const peer of peers) live.join(peer, { tokenHash: peer.id, seatIfNew: true });
  await host.until(({ players }) => players.length > guests);
  await world.begin(host, ten);
  await world.skip(60_000);
  let made = 0;
  async function advance(count: number) {
    const message = { round: host.state.round.id, first: made + 1, moves: solution.slice(made, made + count) };
    made += count;
    for (const peer of peers) live.move(peer, message, world.clock.now(), (refusal) => expect.fail(refusal.message));
    await live.read(() => {});
  }
  await advance(moves);
  return { ...world, host, advance, watchLean: () => world.keep(watchRoom(world.url, host.code, lean)) };
}

describe('a lean client', () => {
  test('is sent a state that does not grow with the moves played', async () => {
    const { url, host, advance } = await hall(10, 100);
    const size = async () => JSON.stringify(await bareSocket(url, { code: host.code, ...lean }).next('state')).length;
    const early = await size();
    await advance(800);
    expect((await size()) / early).toBeLessThan(1.02);
  });

  test('keeps the moves that it sees, and fetches the rest, in as many answers as it takes', async () => {
    const { host, advance, watch, watchLean } = await hall(20, 1000);
    const [viewer, whole] = [await watchLean(), await watch(host.code)];
    await advance(2);
    await Promise.all([viewer, whole].map((room) => room.until(() => seatIn(room, '21').moves === 1002)));
    const { log, recent } = seatIn(viewer, '2');
    expect([log, recent.moves, parseLog(recent.log)]).toEqual([
      undefined,
      1000,
      parseLog(seatIn(whole, '2').log).slice(1000),
    ]);

    await viewer.fetchLogs(['3']);
    expect(viewer.state.players.filter(({ seat }) => seat.log).map(({ id }) => id)).toEqual(['3']);
    await viewer.fetchLogs();
    await host.end();
    await Promise.all([viewer, whole].map(results));
    const logs = ({ state }) => state.players.map(({ seat }) => seat.log);
    expect(logs(whole).join().length).toBeGreaterThan(2 * LIMITS.logBytesPerAnswer);
    expect(logs(viewer)).toEqual(logs(whole));
  });

  test('goes on fetching after a lost connection', async () => {
    const { server, watchLean } = await hall(2, 10);
    const viewer = await watchLean();
    await server.stop();
    const fetched = viewer.fetchLogs();
    await server.start();
    await fetched;
    expect(parseLog(seatIn(viewer, '3').log)).toHaveLength(10);
  });

  test("cannot fetch a rival's log while racing, or that of a round that has been put away", async () => {
    const { url, host } = await hall(2, 10);
    const { socket, next } = bareSocket(url, { code: host.code, token: host.token, ...lean });
    const during = (await next('state')).activityNumber;
    const ask = (request) => socket.emitWithAck('logs', request);
    expect(await ask({ during, players: ['2', '1', 'no one'] })).toEqual({
      ok: true,
      answered: 3,
      logs: [{ playerId: '1', log: '' }],
    });
    expect((await ask({ during: during - 1, players: ['1'] })).error.code).toBe('stale');
    expect((await ask({ during, players: 'all' })).error.code).toBe('malformed');
  });

  test('as a pupil is told of the leaders and no other classmate, and can fetch no other log', async () => {
    const { url, create, join, begin } = await setUp();
    const teacher = await create({ kind: 'class' });
    const pupils = [];
    while (pupils.length < 8) pupils.push(await join(teacher.code, lean));
    const last = pupils.at(-1);
    expect(last.state.players.map(({ id }) => id)).toEqual(['9']);
    await begin(teacher, three);
    for (const pupil of pupils) await play(pupil);
    const { players, class: seen, activityNumber: during } = await results(last);
    expect(players.map(({ id }) => id)).toEqual([...seen.leaders.toSorted(), '9']);

    const { socket } = bareSocket(url, { code: teacher.code, token: last.token, ...lean });
    const { logs } = await socket.emitWithAck('logs', { during, players: teacher.state.players.map(({ id }) => id) });
    expect(logs.map(({ playerId }) => playerId)).toEqual(players.map(({ id }) => id));
  });

  test('may list features that the server does not know', async () => {
    const { url, host } = await hall(1, 1);
    const { players } = await bareSocket(url, { code: host.code, supports: ['teleport', 'lean'] }).next('state');
    expect(players[1].seat).not.toHaveProperty('log');
  });
});

describe('a client that is not lean', () => {
  test.each(['websocket', 'polling'])('gets a large state whole, by %s', async (transport) => {
    const { url, host } = await hall(20, 1000);
    const { players } = await bareSocket(url, { code: host.code }, { transports: [transport] }).next('state');
    expect(players.slice(1).map(({ seat }) => parseLog(seat.log).length)).toEqual(Array(20).fill(1000));
  });

  test('has its finishing move confirmed before the state of every board', async () => {
    const { url, host, keep } = await hall(20, 1000);
    const racer = await keep(joinRoom(url, host.code, { token: host.token }));
    let rivalWhenConfirmed: unknown;
    racer.subscribe(() => {
      if (seatIn(racer).status === 'finished') rivalWhenConfirmed ??= seatIn(racer, '2');
    });
    await play(racer);
    await racer.until(() => seatIn(racer, '2').log);
    expect(rivalWhenConfirmed).toEqual({ status: 'playing', progress: 0.9 });
  });

  // It takes the real 25 seconds, since the timers are engine.io's own.
  test('is not dropped while a state keeps the ping from it, though a dead client is', {
    timeout: 60_000,
  }, async () => {
    const { url, host, keep } = await hall(40, 1000);
    const link = await startThrottle(url, { bytesPerMs: 18, roundTripMs: 0 });
    onTestFinished(link.close);
    const deadLink = await startLink(url);
    await keep(joinRoom(deadLink.url, host.code, lean));
    deadLink.goDead();
    const began = performance.now();
    const reader = await keep(joinRoom(link.url, host.code));
    expect(performance.now() - began).toBeGreaterThan(TIMING.silence);
    await reader.setReady(true);
    expect(link.connections()).toBe(1);
    await host.until(() => !playerIn(host, '42').connected);
  });

  test('waits for a state that takes longer than its timeout and its watchdog would allow', async () => {
    const { url, host, keep } = await hall(40, 1000);
    const link = await startThrottle(url, { bytesPerMs: 150, roundTripMs: 0 });
    onTestFinished(link.close);
    const viewer = await keep(watchRoom(link.url, host.code, { timeoutMs: 2000 }));
    expect([viewer.state.players.length, parseLog(seatIn(viewer, '41').log).length]).toEqual([41, 1000]);
    expect(JSON.stringify(viewer.state).length / 150).toBeGreaterThan(2500);
    expect(link.connections()).toBe(1);
  });
});

describe('pacing', () => {
  function paced() {
    const pacer = new Pacer(console);
    const sent: string[] = [];
    return { pacer, sent, add: (to, name, bytes) => pacer.add(to, { bytes, send: () => sent.push(name) }) };
  }

  test("keeps each connection's order, and lets a small room and a newcomer overtake a hall", async () => {
    const { pacer, sent, add } = paced();
    for (const name of ['a', 'b', 'c']) {
      const connection = {};
      add(connection, `${name}: you`, 0);
      add(connection, `${name}: state`, 6e6);
    }
    await new Promise(setImmediate);
    add({}, 'small state', 4e4);
    pacer.admit(() => sent.push('handshake'));
    await eventually(() => sent.length === 8);
    expect(sent.join()).toBe('a: you,a: state,handshake,small state,b: you,b: state,c: you,c: state');
  });

  test('sends what little it holds before a goodbye', () => {
    const { pacer, sent, add } = paced();
    const [small, large] = [{}, {}];
    add(small, 'reply', 0);
    add(large, 'state', 6e6);
    for (const connection of [small, large]) pacer.release(connection, 1000);
    expect([sent, pacer.isHolding(large)]).toEqual([['reply'], false]);
  });
});

test('a stock client is told to give up on a silent server after 25 seconds', async () => {
  const { url } = await setUp();
  const opened = await (await fetch(`${url}/socket.io/?EIO=4&transport=polling`)).text();
  const { pingInterval, pingTimeout } = JSON.parse(opened.slice(1));
  expect(pingInterval + pingTimeout).toBe(25_000);
});
