import { expect, test } from 'vitest';
import { createToken, joinRoom } from '../../client/sdk/index.ts';
import { makePuzzle } from '../../shared/index.ts';
import { bareSocket } from '../support/bare-socket.ts';
import { play, seatIn, setUp } from '../support/rooms.ts';

const three = makePuzzle({ disks: 3 });
const refusal = (code: string, message: RegExp) => ({ code, message: expect.stringMatching(message) });

test('the server judges every move, and a refusal changes nothing', async () => {
  const { url, create, skip } = await setUp();
  const host = await create();
  const { socket, next } = bareSocket(url, { code: host.code, token: createToken(), seatIfNew: true });
  await next('state');
  await host.start(three);
  const send = (first: number, moves: string) => {
    socket.emit('moves', host.state.round?.id, first, moves);
    return next('refused');
  };

  expect(await send(1, 'AC0')).toMatchObject(refusal('not-started', /not started/));
  await skip(3000);
  expect(await send(1, 'BC')).toMatchObject(refusal('empty-rod', /Rod B is empty/));
  expect(await send(1, 'AA')).toMatchObject(refusal('same-rod', /another rod/));
  expect(await send(1, 'AH')).toMatchObject(refusal('no-such-rod', /A to C/));
  expect(await send(1, 'A')).toMatchObject(refusal('malformed', /third argument/));
  expect(await send(1, Array(101).fill('AC').join(' '))).toMatchObject(refusal('malformed', /1 to 100 moves/));
  expect(await send(0, 'AC')).toMatchObject(refusal('malformed', /second argument/));
  expect(await send(1, 'AC AC AB')).toMatchObject({
    ...refusal('larger-on-smaller', /Disk 2.*disk 1/),
    number: 2,
  });
  await play(host);
  expect(seatIn(host, '2')).toMatchObject({ moves: 1, position: [2, 0, 0] });
});

test('the client core refuses at once what the server would', async () => {
  const { create, watch, skip } = await setUp();
  const host = await create();
  await expect(host.move(0, 2)).rejects.toMatchObject({ code: 'no-round' });
  await host.start(three);
  await expect(host.move(0, 2)).rejects.toMatchObject({ code: 'not-started' });
  await skip(3000);
  await expect(host.move(1, 2)).rejects.toMatchObject(refusal('empty-rod', /Rod B/));
  await expect((await watch(host.code)).move(0, 2)).rejects.toMatchObject({ code: 'no-seat' });
  expect(host.position).toEqual(three.start);
});

test('a refused move takes the pending moves after it off the board', async () => {
  const { create, join, begin } = await setUp();
  const host = await create();
  await join(host.code);
  await begin(host, three);
  const outcomes = await Promise.allSettled([host.move(0, 2), host.giveUp(), host.move(0, 1), host.move(2, 1)]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'rejected']);
  expect([host.position, host.moveCount]).toEqual([[2, 0, 0], 1]);
});

test('impossible requests name their cause', async () => {
  const { create, join } = await setUp();
  const host = await create();
  const guest = await join(host.code);
  await host.present(three);
  const before = host.state;
  const cases = [
    [guest.start(), 'not-host', /Only the host can start/],
    [guest.configure({ disks: 5 }), 'not-host', /settings/],
    [host.start({ ...three, rods: 11 }), 'invalid-puzzle', /from 3 to 10/],
    [host.start(three, { timeLimitMs: 5 }), 'invalid-time-limit', /time limit/],
    [host.configure({ disks: 13 }), 'invalid-puzzle', /at most 12 disks/],
    [host.present({ ...three, start: [0] }), 'invalid-puzzle', /3 in all/],
    [host.playback({ seek: 8 }), 'invalid-playback', /from 0 to 7/],
    [host.playback({ seek: -1 }), 'invalid-playback', /from 0 to 7/],
    [host.playback({ speed: 0 }), 'invalid-playback', /speed/],
    [host.rename(' \u200b '), 'invalid-name', /at least one/],
    [host.remove('99'), 'no-such-player', /no such player/],
  ] as const;
  await Promise.all(
    cases.map(([refused, code, message]) => expect(refused).rejects.toMatchObject(refusal(code, message))),
  );
  expect(host.state).toEqual(before);
});

test('a wrong code, token or protocol is named', async () => {
  const { url, create, join, watch } = await setUp();
  const { code } = await create();
  await expect(join('AAAAAA')).rejects.toMatchObject(refusal('no-such-room', /no room with that code/));
  await expect(watch('AAA')).rejects.toMatchObject(refusal('invalid-code', /six/));
  await expect(join(code, { token: createToken() })).rejects.toMatchObject({ code: 'unknown-token' });
  expect(await bareSocket(url, { code, protocol: 0 }).next('closed')).toMatchObject({ code: 'unsupported-protocol' });
  expect(await bareSocket(url, { code: 7 }).next('closed')).toMatchObject(refusal('malformed', /at code/));
});

test('a server that is not there is reported', async () => {
  const { url, server } = await setUp();
  await server.stop();
  await expect(joinRoom(url, 'AAAAAA', { timeoutMs: 300 })).rejects.toMatchObject({ code: 'unreachable' });
});

test.each([
  ['GET', 'rooms/AAAAAA', undefined, 404, 'no-such-room'],
  ['GET', 'rooms/AA', undefined, 400, 'invalid-code'],
  ['GET', 'rooms/%E0', undefined, 400, 'malformed'],
  ['GET', 'nothing', undefined, 404, 'not-found'],
  ['POST', 'rooms', '{"kind":', 400, 'malformed'],
  ['POST', 'rooms', '{"kind":"party"}', 400, 'malformed'],
  ['POST', 'rooms', JSON.stringify({ name: 'x'.repeat(20_000) }), 413, 'too-large'],
])('%s /api/%s (%#) gets a JSON error', async (method, path, body, status, code) => {
  const { url } = await setUp();
  const response = await fetch(`${url}/api/${path}`, { method, body });
  expect([response.status, await response.json()]).toEqual([status, { error: { code, message: expect.any(String) } }]);
});
