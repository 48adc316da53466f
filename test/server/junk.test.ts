import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createToken } from '../../client/sdk/index.ts';
import { makePuzzle } from '../../shared/index.ts';
import { bareSocket } from '../support/bare-socket.ts';
import { HOST_COMMANDS, PLAYER_COMMANDS } from '../support/commands.ts';
import { eventually, play, results, seatIn, setUp } from '../support/rooms.ts';

const three = makePuzzle({ disks: 3 });
const awkward = fc.constantFrom(
  0,
  -1,
  0.5,
  64,
  65,
  2 ** 53,
  1e308,
  '',
  '0',
  '__proto__',
  'constructor',
  '\ud800',
  null,
);
const junk = fc.oneof(
  { weight: 2, arbitrary: awkward },
  fc.jsonValue({ maxDepth: 2 }),
  fc.array(awkward, { maxLength: 4 }),
  fc.uint8Array({ maxLength: 4 }),
);

/** The message with one part, at any depth, replaced by junk. */
function spoilt(message: unknown): fc.Arbitrary<unknown> {
  if (typeof message !== 'object' || message === null || Object.keys(message).length === 0) return junk;
  return fc
    .constantFrom(...Object.keys(message))
    .chain((key) =>
      fc
        .oneof(junk, spoilt(message[key]))
        .map((part) => Object.assign(Array.isArray(message) ? [...message] : { ...message }, { [key]: part })),
    );
}
const samples = <Value>(arbitrary: fc.Arbitrary<Value>, numRuns: number) => fc.sample(arbitrary, { seed: 4, numRuns });

test.each(['race', 'class'] as const)('every event survives junk from the host of a %s room', async (kind) => {
  const { url, server, clock, create, join, begin } = await setUp();
  const bystander = await create();
  await begin(bystander, three);
  const { code, token } = await create({ kind });
  await join(code);
  const { socket, next } = bareSocket(url, { code, token });
  await next('state');
  let round = '';
  socket.on('state', (state) => {
    round = state.round?.id ?? round;
  });

  const commands = [...HOST_COMMANDS, ...PLAYER_COMMANDS].filter(({ type }) => type !== 'leave');
  const messages = fc.oneof(
    { weight: 6, arbitrary: fc.tuple(fc.constant('command'), fc.constantFrom(...commands).chain(spoilt)) },
    { weight: 2, arbitrary: fc.tuple(fc.constant('command'), fc.constantFrom(...commands)) },
    { weight: 2, arbitrary: spoilt(['ROUND', 1, 'AC5', 0]).map((args) => ['moves', ...args]) },
    fc.tuple(
      fc.constant('moves'),
      fc.constant('ROUND'),
      fc.constant(1),
      fc.stringMatching(/^[ACZ ]{2,3}[-.\d]{0,14}$/),
    ),
    fc.tuple(fc.constantFrom('moves', 'command', 'time', 'state', 'error', '', 7), junk, junk),
    fc.tuple(fc.constantFrom('moves', 'command', 'time')),
  );
  const codes = new Set<string>();
  socket.on('refused', (refusal) => codes.add(refusal.code));
  for (const [index, [event, ...args]] of samples(messages, 2000).entries()) {
    if (args[0] === 'ROUND') args[0] = round;
    socket.emit(event, ...args, ...(index % 2 ? [(reply) => codes.add(reply.error?.code ?? 'ok')] : []));
    if (index % 50 !== 49) continue;
    // The next fifty meet another activity.
    for (const type of ['end', ['to-lobby', 'start', 'present'][index % 3]]) {
      await socket.emitWithAck('command', { type, puzzle: three });
      clock.skip(3000);
    }
  }

  expect([...codes]).toEqual(expect.arrayContaining(['ok', 'malformed', 'invalid-puzzle', 'invalid-playback']));
  expect(server.logged).toEqual([]);
  await server.restart();
  // The first request may go out on a connection that the restart has just closed.
  await expect.poll(async () => (await fetch(`${url}/api/rooms/${code}`)).status).toBe(200);
  await play(bystander);
  await results(bystander);
  expect(seatIn(bystander)?.moves).toBe(7);
});

test('a junk handshake is refused by name or let in', async () => {
  const { url, server, create } = await setUp();
  const { code } = await create();
  const handshake = {
    protocol: 1,
    code,
    token: createToken(),
    seatIfNew: true,
    name: 'Owl',
    device: 'd',
    resume: false,
  };
  const answers = await Promise.all(
    samples(spoilt(handshake), 100).map(async (auth) => {
      const { heard } = bareSocket(url, auth);
      await eventually(() => heard.length > 0);
      return heard[0][0] === 'closed' ? heard[0][1].code : 'in';
    }),
  );
  expect(answers).toEqual(expect.arrayContaining(['in', 'malformed', 'unsupported-protocol', 'invalid-code']));
  expect(server.logged).toEqual([]);
});

test('no route fails on junk', async () => {
  const { url, server, create } = await setUp();
  const { code } = await create();
  const part = fc.oneof(fc.constantFrom(code, '%', '%00', '%E0%A4', '..%2f..', '__proto__'), fc.webSegment());
  const path = fc
    .tuple(
      fc.constantFrom(
        'api/rooms',
        'api/rooms/*',
        'api/rooms/*/results.csv',
        'api/rounds/*',
        'api/check',
        'api/*',
        'healthz',
        'socket.io/?EIO=4&transport=polling&sid=*',
      ),
      part,
    )
    .map(([route, text]) => route.replace('*', text));
  const request = fc.record({
    method: fc.constantFrom('GET', 'POST', 'DELETE', 'PUT', 'OPTIONS'),
    body: fc.oneof(spoilt({ kind: 'race', name: 'Owl', token: createToken() }).map(JSON.stringify), fc.uint8Array()),
    headers: fc.dictionary(
      fc.constantFrom('Content-Type', 'Content-Encoding', 'Authorization', 'Origin', 'X-Forwarded-For', 'Range'),
      fc.constantFrom('', 'gzip', 'null', 'Bearer', 'Bearer x', 'text/plain; charset=x', '::', '1::2::3', 'bytes=9-1'),
      { maxKeys: 2 },
    ),
  });
  const statuses = new Set<number>();
  for (const [route, { method, body, headers }] of samples(fc.tuple(path, request), 600)) {
    const response = await fetch(`${url}/${route}`, { method, headers, body: method === 'GET' ? undefined : body });
    await response.arrayBuffer();
    statuses.add(response.status);
  }
  expect(Math.max(...statuses)).toBeLessThan(500);
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 403, 404]));
  expect(server.logged).toEqual([]);
});

test.each(['race', 'class'] as const)("in a %s room, no one has another role's commands", async (kind) => {
  const { url, create, join, begin } = await setUp();
  const host = await create({ kind });
  const guest = await join(host.code);
  await begin(host, three);
  const player = bareSocket(url, { code: host.code, token: guest.token });
  const viewer = bareSocket(url, { code: host.code });
  const [before] = await Promise.all([viewer.next('state'), player.next('state')]);
  const version = async () => (await (await fetch(`${url}/api/rooms/${host.code}`)).json()).version;
  const versionBefore = await version();
  const refusalsOf = async ({ socket }, commands) =>
    new Set(await Promise.all(commands.map(async (sent) => (await socket.emitWithAck('command', sent)).error?.code)));

  expect(await refusalsOf(player, HOST_COMMANDS)).toEqual(new Set(['not-host']));
  const needingSeat = [...HOST_COMMANDS, ...PLAYER_COMMANDS].filter(({ type }) => type !== 'guess');
  expect(await refusalsOf(viewer, needingSeat)).toEqual(new Set(['no-seat']));
  viewer.socket.emit('moves', before.round.id, 1, 'AC');
  expect(await viewer.next('refused')).toMatchObject({ code: 'no-seat' });
  expect(await version()).toBe(versionBefore);
});

test('a page from another site is refused, on sockets and on the API', async () => {
  const { url, create } = await setUp({ publicUrl: 'https://school.example/' });
  const { code } = await create();
  async function tryFrom(Origin: string) {
    const sockets = ['websocket', 'polling'].map(
      (transport) =>
        new Promise((resolve) => {
          const { socket } = bareSocket(url, { code }, { transports: [transport], extraHeaders: { Origin } });
          socket.on('state', () => resolve(true)).on('connect_error', () => resolve(false));
        }),
    );
    return Promise.all([
      ...sockets,
      fetch(`${url}/api/rooms`, { method: 'POST', headers: { Origin } }).then((r) => r.ok),
    ]);
  }
  for (const origin of [url, 'https://school.example']) expect(await tryFrom(origin)).toEqual([true, true, true]);
  for (const origin of [
    'https://other.example',
    'https://school.example.other.example',
    'http://127.0.0.1:1',
    'null',
  ]) {
    expect(await tryFrom(origin)).toEqual([false, false, false]);
  }
});
