import { describe, expect, test } from 'vitest';
import { createToken, joinRoom } from '../../client/sdk/index.ts';
import { makePuzzle, scramble } from '../../shared/index.ts';
import { bareSocket } from '../support/bare-socket.ts';
import { startLink } from '../support/link.ts';
import { bestMoves, play, playerIn, results, seatIn, setUp } from '../support/rooms.ts';

const three = makePuzzle({ disks: 3 });

describe('a race', () => {
  test('runs from the lobby to results, a score and a rematch', async () => {
    const { create, join, watch, begin, skip } = await setUp();
    const host = await create({ name: 'Host' });
    const guest = await join(host.code);
    const viewer = await watch(host.code);
    await guest.setReady(true);
    await host.until(() => playerIn(host, guest.playerId)?.ready);
    expect(viewer.state.players.map(({ name }) => name)).toEqual(['Host', expect.stringMatching(/^\w+ \w+$/)]);

    await begin(host);
    expect(host.state.round).toMatchObject({ puzzle: makePuzzle({ disks: 4 }), par: 15, winBy: 'time', number: 1 });
    await play(guest);
    expect(guest.state.round?.stage).toBe('playing');
    await skip(1000);
    await play(host);
    await results(viewer);
    expect(viewer.state.players.map(({ seat, score, ready }) => [seat?.rank, seat?.moves, score, ready])).toEqual([
      [2, 15, 0, false],
      [1, 15, 1, false],
    ]);

    await results(host);
    await begin(host);
    await play(guest);
    await host.giveUp();
    await results(host);
    expect(host.state.round?.number).toBe(2);
    expect(host.state.players.map(({ score }) => score)).toEqual([0, 2]);
  });

  test('shows a racer their own board, rivals coarsely, and everything once they finish', async () => {
    const { create, join, begin } = await setUp();
    const host = await create();
    const guest = await join(host.code);
    await begin(host, three);
    await play(guest, 4);
    await host.until(() => seatIn(host, guest.playerId)?.progress === 0.5);
    expect(seatIn(host, guest.playerId)).toEqual({ status: 'playing', progress: 0.5 });
    expect(seatIn(guest)).toMatchObject({ moves: 4, movesLeft: 3, position: [1, 1, 2] });

    await play(host);
    expect(seatIn(host, guest.playerId)).toEqual(seatIn(guest));
  });

  test('shows a viewer who arrives halfway what earlier viewers see, as does the API', async () => {
    const { url, create, join, watch, begin } = await setUp();
    const host = await create();
    const guest = await join(host.code);
    const early = await watch(host.code);
    await begin(host, scramble({ disks: 5, rods: 4, seed: 'halfway' }));
    await Promise.all([play(host, 3), play(guest, 5)]);
    const late = await watch(host.code);
    await early.until(({ version }) => version === late.state.version);
    expect(late.state).toStrictEqual(early.state);
    expect(late.state.players.map(({ seat }) => seat?.position)).toEqual([host.position, guest.position]);
    expect(await (await fetch(`${url}/api/rooms/${host.code.toLowerCase()}`)).json()).toStrictEqual(late.state);
  });

  test('seats whoever comes during the countdown, and has later arrivals wait for the next round', async () => {
    const { create, join, skip, begin } = await setUp();
    const host = await create();
    await host.start(three);
    const prompt = await join(host.code);
    await skip(3000);
    const late = await join(host.code);
    expect(prompt.position).toEqual(three.start);
    expect(seatIn(late)).toBeUndefined();
    await expect(late.move(0, 2)).rejects.toMatchObject({ code: 'no-seat' });
    await host.end();
    await begin(host, three);
    expect(late.position).toEqual(three.start);
  });

  test('ends at its time limit, ranking the unfinished by moves left', async () => {
    const { create, join, begin, skip } = await setUp();
    const host = await create();
    const guest = await join(host.code);
    await begin(host, three, { timeLimitMs: 60_000 });
    await Promise.all([play(host, 2), play(guest, 5)]);
    await skip(61_000);
    await results(host);
    expect(host.state.players.map(({ seat }) => [seat?.rank, seat?.movesLeft])).toEqual([
      [2, 5],
      [1, 2],
    ]);
  });

  test('draws a fresh scramble each round', async () => {
    const { create, begin } = await setUp();
    const host = await create();
    await host.configure({ scramble: true, disks: 10 });
    const starts = new Set();
    for (let round = 0; round < 3; round++) {
      await begin(host);
      starts.add(host.state.round?.puzzle.start.join(''));
      await host.end();
    }
    expect(starts.size).toBeGreaterThan(1);
    expect(starts).not.toContain('0000000000');
  });

  test('takes the longest solution sent all at once', async () => {
    const { create, begin } = await setUp();
    const host = await create();
    await begin(host, makePuzzle({ disks: 12 }));
    await play(host);
    expect(seatIn(host)).toMatchObject({ status: 'finished', moves: 4095 });
  });

  test('registers all of 127 moves made at 10 a second over a 300 ms link', async () => {
    const { url, create, keep, watch, begin } = await setUp();
    const host = await create();
    await host.setWatching(true);
    const viewer = await watch(host.code);
    const far = await keep(joinRoom((await startLink(url, { roundTripMs: 300 })).url, host.code));
    await begin(host, makePuzzle({ disks: 7 }));

    const confirmed = [];
    for (const [index, move] of (await bestMoves(far)).entries()) {
      const before = far.position;
      confirmed.push(far.move(...move));
      expect(far.position).not.toEqual(before);
      expect(seatIn(far)?.moves).toBeLessThanOrEqual(index);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    await Promise.all(confirmed);
    await results(viewer);
    expect(seatIn(viewer, far.playerId)).toMatchObject({ status: 'finished', moves: 127, rank: 1 });
  });

  test('seats 500, and no more', async () => {
    const { url, create, join, begin } = await setUp();
    const host = await create();
    const guests = Array.from({ length: 499 }, () =>
      bareSocket(url, { code: host.code, token: createToken(), seatIfNew: true }, { timeout: 60_000 }).socket.offAny(),
    );
    await host.until(({ players }) => players.length === 500);
    await expect(join(host.code, { timeoutMs: 60_000 })).rejects.toMatchObject({ code: 'room-full' });
    await begin(host, makePuzzle({ disks: 2 }));
    for (const guest of guests) guest.emit('moves', host.state.round?.id, 1, 'AB AC BC');
    await play(host);
    const { players } = await results(host);
    expect(players.filter(({ seat }) => seat?.status === 'finished' && seat.rank)).toHaveLength(500);
    expect(new Set(players.map(({ name }) => name)).size).toBe(500);
  }, 120_000);
});

describe('a restart', () => {
  test('puts everyone back on their board, with the moves made meanwhile', async () => {
    const { server, create, join, watch, begin } = await setUp();
    const host = await create();
    const guest = await join(host.code);
    const viewer = await watch(host.code);
    await begin(host, makePuzzle({ disks: 5, rods: 4 }));
    await Promise.all([play(host, 3), play(guest, 6)]);

    await server.stop();
    await guest.until(() => guest.connection === 'reconnecting');
    expect(guest.problem?.code).toBe('restarting');
    const meanwhile = play(guest, 2);
    await server.start();
    await meanwhile;
    await viewer.until(
      ({ players }) => players.every(({ connected }) => connected) && seatIn(viewer, guest.playerId)?.moves === 8,
    );
    expect(viewer.state.players.map(({ seat }) => seat?.position)).toEqual([host.position, guest.position]);

    host.close();
    const reloaded = await join(host.code, { token: host.token });
    expect([reloaded.playerId, reloaded.state.hostId, reloaded.position]).toEqual([
      host.playerId,
      host.playerId,
      host.position,
    ]);
  });

  test('keeps finished rounds', async () => {
    const { server, create, begin } = await setUp();
    const host = await create({ name: 'Solo' });
    await begin(host, three);
    await play(host);
    const { round } = await results(host);
    await host.toLobby();
    await server.restart();
    const rows = await server.db.selectFrom('rounds').selectAll().execute();
    expect(rows.map(({ record }) => JSON.parse(record))).toMatchObject([
      { id: round?.id, par: 7, players: [{ name: 'Solo', seat: { rank: 1, moves: 7 } }] },
    ]);
  });
});
