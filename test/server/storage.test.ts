import { readdirSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { DATABASE_FILE } from '../../server/storage/sqlite.ts';
import { makePuzzle } from '../../shared/index.ts';
import { eventually, play, results, seatIn, setUp } from '../support/rooms.ts';

const DAY = 24 * 3_600_000;
const health = async (url: string) => (await fetch(`${url}/healthz`)).status;
const exists = async (url: string, code: string) => (await fetch(`${url}/api/rooms/${code}`)).ok;
const filesHold = (folder: string, text: string) =>
  readdirSync(folder).some((file) => readFileSync(joinPath(folder, file)).includes(text));

type Server = Awaited<ReturnType<typeof setUp>>['server'];

/** Each breaks the real database, and returns what mends it. */
const FAULTS = {
  async 'full disk'({ db }: Server) {
    await sql`vacuum`.execute(db);
    await sql`pragma max_page_count = 1`.execute(db);
    // A whole race would fit in what is left of the last page.
    const fill = async () => {
      for (;;) await sql`insert into recent select code, 0, 0, '[]' from rooms`.execute(db);
    };
    await expect(fill()).rejects.toThrow(/full/);
    return () => sql`pragma max_page_count = 1000000`.execute(db);
  },
  async 'locked database'({ data }: Server) {
    const intruder = new Sqlite(joinPath(data, DATABASE_FILE)).exec('BEGIN IMMEDIATE');
    return () => intruder.close();
  },
};

test.each(Object.keys(FAULTS))('a %s confirms nothing unstored, tells players, and mends by itself', async (fault) => {
  const { url, server, create, watch, begin, skip } = await setUp();
  const host = await create();
  const viewer = await watch(host.code);
  await begin(host, makePuzzle({ disks: 7 }));
  await play(host, 7);
  const mend = await FAULTS[fault](server);

  let confirmed = false;
  const playing = play(host).then(() => {
    confirmed = true;
  });
  await eventually(() => host.problem?.code === 'storage-unavailable');
  expect(host.problem?.message).toMatch(/cannot save/);
  // Several trial writes later, it has not called itself well.
  for (let probes = 0; probes < 3; probes++) {
    await skip(500);
    expect(await health(url)).toBe(503);
  }
  expect([confirmed, seatIn(host)?.moves, seatIn(viewer, '1')?.moves]).toEqual([false, 7, 7]);

  await mend();
  await playing;
  expect(await health(url)).toBe(200);
  await server.restart();
  expect(seatIn(await watch(host.code), '1')).toMatchObject({ status: 'finished', moves: 127 });
  expect(server.logged.map((line) => JSON.parse(line).msg)).toEqual([
    'the database is failing',
    'the database works again',
  ]);
});

test('time when the server was down does not decide a race', async () => {
  const { server, create, join, begin } = await setUp();
  const slow = await create();
  const quick = await join(slow.code);
  await begin(slow, makePuzzle({ disks: 2 }));
  await server.stop();
  const playing = play(quick).catch(() => {});
  await eventually(() => quick.unconfirmed);
  const { token, unconfirmed } = quick;
  const finishedAt = quick.serverNow() - quick.state.round.startsAt;
  quick.close();
  await playing;

  // The rival finishes later, but is heard first.
  await eventually(() => slow.serverNow() - slow.state.round.startsAt > finishedAt + 600);
  await Promise.all([play(slow), server.start()]);
  await join(slow.code, { token, unconfirmed });
  await results(slow);
  expect(seatIn(slow, '2')?.rank).toBe(1);
  expect(seatIn(slow, '2')?.timeMs).toBeLessThanOrEqual(finishedAt + 40);
});

test('a deleted room is gone for everyone, and from the files', async () => {
  const { url, server, create, join, begin } = await setUp();
  const host = await create({ name: 'Findable Host' });
  const guest = await join(host.code, { name: 'Findable Guest' });
  const other = await create({ name: 'Another Host' });
  await begin(host, makePuzzle({ disks: 2 }));
  await Promise.all([play(host), play(guest)]);
  const { round } = await results(host);
  const traces = ['Findable', host.code, round.id];
  expect(traces.filter((trace) => filesHold(server.data, trace))).toEqual(traces);

  await expect(guest.delete()).rejects.toMatchObject({ code: 'not-host' });
  await host.delete();
  await eventually(() => guest.problem?.code === 'room-deleted');
  expect(traces.filter((trace) => filesHold(server.data, trace))).toEqual([]);
  expect([await exists(url, host.code), await exists(url, other.code)]).toEqual([false, true]);
});

test.each([
  { keepDays: undefined, afterAMonth: ['played', 'class', 'open'] },
  { keepDays: 7, afterAMonth: ['open'] },
])('with keepDays $keepDays, rooms expire as promised', async ({ keepDays, afterAMonth }) => {
  const { server, create, begin, clock } = await setUp({ keepDays });
  const rooms = {
    unused: await create({ name: 'Findable' }),
    played: await create(),
    class: await create({ kind: 'class' }),
    open: await create(),
  };
  await begin(rooms.played, makePuzzle({ disks: 1 }));
  await play(rooms.played);
  for (const room of [rooms.unused, rooms.played, rooms.class]) room.close();
  await eventually(() => {
    clock.skip(1000);
    return server.rooms.liveCount === 1;
  });

  async function stored() {
    const rows = await server.db.selectFrom('rooms').select('code').execute();
    return Object.keys(rooms).filter((name) => rows.some(({ code }) => code === rooms[name].code));
  }
  clock.skip(DAY - 3_600_000);
  await rooms.open.rename('A sweep has had its turn');
  expect(await stored()).toEqual(Object.keys(rooms));
  clock.skip(3_600_000);
  await expect.poll(stored).toEqual(['played', 'class', 'open']);
  await eventually(() => !filesHold(server.data, 'Findable'));
  clock.skip(30 * DAY);
  await rooms.open.rename('And another');
  await expect.poll(stored).toEqual(afterAMonth);
});

test('tokens are stored hashed, and appear in no log or answer', async () => {
  const { url, server, create, join, watch, begin } = await setUp();
  const host = await create();
  const [guest, viewer] = await Promise.all([join(host.code), watch(host.code)]);
  const told: string[] = [];
  for (const room of [host, guest, viewer]) room.subscribe((state) => told.push(JSON.stringify(state)));
  await begin(host, makePuzzle({ disks: 1 }));
  await Promise.all([play(host), play(guest)]);
  for (const request of [
    fetch(`${url}/api/rooms/${host.code}`),
    fetch(`${url}/api/rooms`, { method: 'POST', body: `{"token":"${host.token}",` }),
    fetch(`${url}/api/rooms/${host.code}`, { method: 'DELETE', headers: { Authorization: `Bearer ${guest.token}` } }),
  ]) {
    told.push(await (await request).text());
  }

  const { creator: hash } = await server.db.selectFrom('rooms').select('creator').executeTakeFirstOrThrow();
  for (const secret of [host.token, guest.token, hash])
    expect([...told, ...server.logged].join()).not.toContain(secret);
  expect([host.token, guest.token, hash].map((secret) => filesHold(server.data, secret))).toEqual([false, false, true]);
});

test("a stranger who comes to host an empty room cannot delete its creator's rounds", async () => {
  const { create, join, skip } = await setUp();
  const creator = await create();
  const stranger = await join(creator.code);
  creator.close();
  await stranger.until(({ players }) => !players[0].connected);
  await skip(20_000);
  await stranger.until(({ hostId }) => hostId === '2');
  await expect(stranger.delete()).rejects.toThrow('Only whoever made this room');
  await (await join(creator.code, { token: creator.token })).leave();
  await stranger.delete();
});
