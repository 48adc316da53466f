import { expect, test } from 'vitest';
import { createToken, joinRoom } from '../../client/sdk/index.ts';
import { hashToken } from '../../server/secrets.ts';
import { makePuzzle } from '../../shared/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { bareSocket } from '../support/bare-socket.ts';
import { startProxy } from '../support/proxy.ts';
import { eventually, play, results, setUp } from '../support/rooms.ts';

const wrongCode = (number: number) => `AAA${String(number).padStart(3, '0')}`;
const times = <Value>(count: number, make: (index: number) => Value) =>
  Array.from({ length: count }, (_, i) => make(i));
const from = (address: string) => ({ 'X-Forwarded-For': address });

test('guesses share one budget across routes, which tokens and familiar codes do not need', async () => {
  const { url, server, create, clock } = await setUp({ trustProxy: true });
  const [familiar, joinedElsewhere, secret] = await Promise.all([create(), create(), create()]);
  const headers = from('198.51.100.7');
  async function ask(code: string, method = 'GET', more = {}) {
    const response = await fetch(`${url}/api/rooms/${code}`, { method, headers: { ...headers, ...more } });
    return (await response.json()).error?.code ?? 'ok';
  }
  async function knock(code: string, auth = {}) {
    const { heard } = bareSocket(url, { code, ...auth }, { extraHeaders: headers });
    await eventually(() => heard.length > 0);
    return heard[0][0] === 'closed' ? heard[0][1].code : 'ok';
  }
  const routes = [
    ask,
    (code: string) => ask(code, 'DELETE', { Authorization: `Bearer ${createToken()}` }),
    knock,
    (code: string) => knock(code, { token: createToken(), seatIfNew: true }),
  ];

  expect(await ask(familiar.code)).toBe('ok');
  const started = clock.now();
  const answers = await Promise.all(times(260, (index) => routes[index % routes.length](wrongCode(index))));
  const { burst, perSecond } = LIMITS.unfamiliarCodes;
  const tried = answers.filter((answer) => answer === 'no-such-room').length;
  expect(tried).toBeGreaterThanOrEqual(burst - 1);
  expect(tried).toBeLessThanOrEqual(burst + ((clock.now() - started) / 1000) * perSecond);
  expect(new Set(answers)).toEqual(new Set(['no-such-room', 'too-many-codes']));

  // Once the budget is spent, a right guess cannot be told from a wrong one.
  for (let index = 300; (await ask(wrongCode(index))) !== 'too-many-codes'; index++);
  expect(await Promise.all(routes.map((route) => route(secret.code)))).toEqual(routes.map(() => 'too-many-codes'));
  const unopened = await server.rooms.create({ kind: 'race', tokenHash: hashToken(secret.token.repeat(2)) });
  expect([await routes[3](unopened), server.rooms.isLive(unopened)]).toEqual(['too-many-codes', false]);
  expect(await knock(unopened, { token: secret.token.repeat(2) })).toBe('ok');
  expect(await knock(familiar.code, { token: createToken(), seatIfNew: true })).toBe('ok');
  expect(await knock(joinedElsewhere.code, { token: joinedElsewhere.token })).toBe('ok');
  expect(await ask(secret.code, 'GET', from('198.51.100.8'))).toBe('ok');
  clock.skip(1000 / perSecond);
  expect(await ask(secret.code)).toBe('ok');
});

test('making rooms is limited, and a made-up address is not believed', async () => {
  const { url } = await setUp();
  const make = (index: number) =>
    fetch(`${url}/api/rooms`, { method: 'POST', headers: from(`198.51.100.${index % 250}`) });
  let made = 0;
  let answer = await make(made);
  for (; answer.ok && made < 2 * LIMITS.newRooms.burst; answer = await make(made)) made++;
  expect(made).toBeGreaterThanOrEqual(LIMITS.newRooms.burst);
  expect([answer.status, (await answer.json()).error.code]).toEqual([429, 'too-many-rooms']);
});

test.each(['refuse', 'swallow'] as const)(
  '30 players finish behind a proxy that will %s WebSockets',
  async (webSockets) => {
    const { url, create, keep, begin } = await setUp();
    const proxy = await startProxy(() => url, { webSockets });
    const teacher = await create({ kind: 'class' });
    const pupils = await Promise.all(times(30, () => keep(joinRoom(proxy.url, teacher.code))));
    await begin(teacher, makePuzzle({ disks: 4 }));
    await Promise.all(
      pupils.map(async (pupil) => {
        for (let part = 0; part < 3; part++) await play(pupil, 5);
      }),
    );
    const { players } = await results(teacher);
    expect(players.map(({ seat }) => [seat?.status, seat?.moves])).toEqual(times(30, () => ['finished', 15]));
    expect(proxy.seen.filter((path) => pupils.some(({ token }) => path.includes(token)))).toEqual([]);
  },
);

test.each(['::1%a:b:c:d:e:f:g:h:i', '::', '1:2:3:4:5:6:7:8', '::ffff:1.2.3.4', '1::2:1.2.3.4', ',,', 'unknown'])(
  'a proxy may give the address %s',
  async (address) => {
    const { url, create } = await setUp({ trustProxy: true });
    const { code } = await create();
    expect(await bareSocket(url, { code }, { extraHeaders: from(address) }).next('state')).toMatchObject({ code });
  },
);
