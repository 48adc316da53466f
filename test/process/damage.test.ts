// Damage to one room's stored data takes out that room alone, and the operator can delete it.
import { closeSync, openSync, readdirSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { fetchReplay, joinRoom } from '../../client/sdk/index.ts';
import { DATABASE_FILE } from '../../server/storage/sqlite.ts';
import { makePuzzle } from '../../shared/index.ts';
import { oneLine, runNode, SERVER, scratchFolder } from '../support/command.ts';
import { play, results, setUp } from '../support/rooms.ts';

const PAGE = 4096;
const damaged = { code: 'room-damaged' };

/** Two rooms that have each raced once, on a server that has stopped. The second's snapshot has a page to itself. */
async function twoRooms() {
  const data = scratchFolder();
  const { url, server, create, join: enter, keep, begin } = await setUp({ data });
  const [sound, doomed] = [await create({ name: 'Sound' }), await create({ name: 'Findable' })];
  const guests = await Promise.all(Array.from({ length: 30 }, () => enter(doomed.code)));
  await Promise.all(guests.map((guest) => guest.setWatching(true)));
  await guests.at(-1).rename('Last Guest');
  for (const guest of guests) guest.close();
  for (const host of [sound, doomed]) {
    await begin(host, makePuzzle({ disks: 2 }));
    await play(host);
    await results(host);
    await host.setLocked(true);
    host.close();
  }
  await server.stop();
  // This also rids `fetch` of its connection to the stopped server.
  await expect(fetch(url)).rejects.toThrow();
  const file = join(data, DATABASE_FILE);
  return {
    url,
    server,
    data,
    file,
    sound,
    doomed,
    reenter: ({ code, token }) => keep(joinRoom(url, code, { token })),
    change(statement: string) {
      const database = new Sqlite(file);
      database.prepare(`${statement} where code = ?`).run(doomed.code);
      database.close();
    },
    zeroPage(number: number) {
      const handle = openSync(file, 'r+');
      writeSync(handle, Buffer.alloc(PAGE), 0, PAGE, (number - 1) * PAGE);
      closeSync(handle);
    },
    pagesOf(query: string): number[] {
      const database = new Sqlite(file);
      const pages = database.prepare(`select pageno from dbstat where ${query}`).pluck().all();
      database.close();
      return pages;
    },
    deleteRoom: (...codes: string[]) => runNode([SERVER, 'delete-room', '--data', data, ...codes]).ended,
  };
}

type World = Awaited<ReturnType<typeof twoRooms>>;

const DAMAGE: Record<string, (world: World) => void> = {
  'a snapshot that is not JSON': ({ change }) =>
    change("update rooms set snapshot = replace(snapshot, '\"Findable\"', 'Findable')"),
  'a snapshot of the wrong shape': ({ change }) =>
    change("update rooms set snapshot = json_set(snapshot, '$.roster.members[0].score', 'Findable')"),
  'an event that no version knows': ({ change }) =>
    change("update journal set events = replace(events, 'lock-set', 'Findable')"),
  'an illegal move': ({ change }) => change("update journal set events = replace(events, '\"1 AB', '\"1 CB')"),
  'a missing event': ({ change }) =>
    change('update journal set events = replace(events, \'[{"type":"race-began"}]\', \'[]\')'),
  'a zeroed page': ({ pagesOf, zeroPage }) => zeroPage(pagesOf("name = 'rooms' and pagetype = 'overflow'")[0]),
};

test.each(Object.keys(DAMAGE))('%s takes out one room, which the operator can delete', async (kind) => {
  const world = await twoRooms();
  const { url, server, sound, doomed, reenter, deleteRoom } = world;
  DAMAGE[kind](world);
  await server.start();
  const playing = await reenter(sound);
  const connections = new Set();
  playing.subscribe(() => connections.add(playing.connection));
  await expect(reenter(doomed)).rejects.toMatchObject(damaged);
  expect(await (await fetch(`${url}/api/rooms/${doomed.code}`)).json()).toMatchObject({ error: damaged });
  await playing.rename('Still Here');
  expect([connections, (await fetch(`${url}/healthz`)).status]).toEqual([new Set(['connected']), 200]);
  expect(server.logged.length).toBeGreaterThan(0);
  expect(server.logged.join()).not.toMatch(new RegExp(`Findable|${doomed.code}`));
  playing.close();
  await server.stop();

  expect(await deleteRoom(doomed.code.toLowerCase())).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Deleted 1 room\./),
  });
  expect(readFileSync(world.file).includes('Findable')).toBe(false);
  await server.start();
  await expect(reenter(doomed)).rejects.toMatchObject({ code: 'no-such-room' });
  expect((await (await reenter(sound)).report()).rounds).toHaveLength(1);
});

test("a damaged round takes out its replay and its room's report, and play goes on", async () => {
  const { url, server, doomed, reenter, change } = await twoRooms();
  change("update rounds set record = replace(record, '\"Findable\"', 'Findable')");
  await server.start();
  const host = await reenter(doomed);
  await expect(fetchReplay(url, host.state.round.id)).rejects.toMatchObject(damaged);
  await expect(host.report()).rejects.toMatchObject(damaged);
  await host.start();
  expect(server.logged.join()).not.toContain('Findable');
});

test('deleting changes nothing if a code is wrong, the server is running, or it would lose a room that was not named', async () => {
  const { server, data, file, sound, doomed, deleteRoom, zeroPage, pagesOf } = await twoRooms();
  expect(await deleteRoom(doomed.code, 'AAAAAA')).toEqual(oneLine('There is no room AAAAAA'));
  expect(await deleteRoom('AAA')).toEqual(oneLine('six letters'));
  await server.start();
  expect(await deleteRoom(doomed.code)).toEqual(oneLine('Another server is using'));
  await server.stop();

  // Both rooms' rounds are on this page.
  zeroPage(pagesOf("name = 'rounds'")[0]);
  const before = readFileSync(file);
  expect(await deleteRoom(doomed.code)).toEqual(oneLine(`damaged too: ${sound.code}`));
  expect([readFileSync(file).equals(before), readdirSync(data).sort()]).toEqual([
    true,
    ['hanoi.sqlite', 'server.lock'],
  ]);
  expect((await deleteRoom(doomed.code, sound.code)).stdout).toMatch(
    /^Deleted 2 rooms.*the old one: .*damaged-\d+\.sqlite\n$/s,
  );
});

test('the only page of the latest events is lost, and every room opens', async () => {
  const { server, sound, doomed, reenter, zeroPage, pagesOf } = await twoRooms();
  zeroPage(pagesOf("name = 'recent'")[0]);
  await server.start();
  for (const room of [sound, doomed]) expect((await (await reenter(room)).report()).rounds).toHaveLength(1);
  expect(server.logged.join()).toContain('a page of the latest events was damaged');
});

test('one page of the latest events is lost, and takes out only the room that had events on it', async () => {
  const { server, file, sound, doomed, reenter, zeroPage, pagesOf, deleteRoom } = await twoRooms();
  // As a crash leaves them: a row for each tick, here with a page to itself.
  const database = new Sqlite(file);
  for (const { code } of [doomed, sound]) {
    const version = database.prepare('select max(version) from journal where code = ?').pluck().get(code);
    for (const [index, name] of ['First', 'Second', 'Third'].entries()) {
      const events = JSON.stringify([{ type: 'renamed', player: '1', name }]).padEnd(PAGE * 0.7);
      database.prepare('insert into recent values (?, ?, ?, ?)').run(code, version + index + 1, Date.now(), events);
    }
  }
  database.close();
  zeroPage(pagesOf("name = 'recent' and pagetype = 'leaf' order by path")[1]);

  await server.start();
  const host = await reenter(sound);
  expect(host.state.players[0].name).toBe('Third');
  await expect(reenter(doomed)).rejects.toMatchObject(damaged);
  await host.rename('Fourth');
  host.close();
  await server.stop();
  expect((await deleteRoom(doomed.code)).code).toBe(0);
  const mended = new Sqlite(file);
  expect(mended.pragma('integrity_check', { simple: true })).toBe('ok');
  mended.close();
});

test('a room that a later release has written is not called damaged', async () => {
  const { url, server, doomed, change } = await twoRooms();
  change("update rooms set snapshot = json_set(snapshot, '$.format', 99)");
  await server.start();
  expect(await (await fetch(`${url}/api/rooms/${doomed.code}`)).json()).toMatchObject({ error: { code: 'elsewhere' } });
});
