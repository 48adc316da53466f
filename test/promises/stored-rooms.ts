// What must hold of a release's rooms, in whichever database they are.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import * as client from '../../client/sdk/index.ts';
import type { RecordedRoom } from '../../scripts/freeze/record.ts';
import { type Shown, shownIn, type Visit, visit } from '../../scripts/freeze/shown.ts';
import { corrected } from './corrections.ts';
import { playOn } from './play-on.ts';
import type { Release } from './releases.ts';

/** Starts today's server, with its clock set to `time`. */
type Serve = (time: number) => Promise<{ url: string; close(): Promise<void> }>;

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** `adopt` takes over a data folder of the release's. */
export function testStoredRooms(release: Release, adopt: (data: string) => Promise<Serve>) {
  const rooms = release.rooms();
  const times = rooms.map(({ savedAt }) => savedAt);
  const named = rooms.map((room) => [`${room.scene}, stored in ${room.form}`, room] as const);
  const knownPaths = new Set(rooms.flatMap(({ shown }) => pathsIn(shown)));
  let server: Awaited<ReturnType<Serve>>;

  function freshCopy() {
    const data = mkdtempSync(join(tmpdir(), 'hanoi-test-'));
    afterAll(async () => {
      await server?.close();
      rmSync(data, { recursive: true, force: true });
    });
    return () => adopt(release.copyDataTo(data));
  }

  async function inside<Result>(room: RecordedRoom, act: (everyone: Visit) => Promise<Result>) {
    const everyone = await visit(client, server.url, room);
    return act(everyone).finally(everyone.close);
  }
  const look = (room: RecordedRoom) => inside(room, (everyone) => shownIn(client, server.url, everyone));

  describe('every audience is shown what the release showed it', () => {
    const copy = freshCopy();
    // So early that no countdown ends and no bot moves, however slowly the tests run.
    beforeAll(async () => {
      server = await (await copy())(Math.min(...times) - 10 * MINUTE_MS);
    });

    for (const [name, room] of named)
      test(name, async () => {
        const { csv, ...today } = await look(room);
        const { csv: oldCsv, ...then } = corrected(release, room);
        expect(lasting(only(knownPaths, today))).toEqual(lasting(then));
        const oldRows = oldCsv.split('\r\n');
        // A row may go on, but only after a comma.
        const rows = csv.split('\r\n').map((row, i) => (row.startsWith(`${oldRows[i]},`) ? oldRows[i] : row));
        expect(rows).toEqual(oldRows);
      });
  });

  describe('an hour later play goes on, and all of it is there after a restart', () => {
    const copy = freshCopy();
    const played = new Map<RecordedRoom, Promise<Shown>>();
    // All at once, since each waits out a countdown.
    beforeAll(async () => {
      const serve = await copy();
      server = await serve(Math.max(...times) + HOUR_MS);
      for (const room of rooms) {
        const playing = inside(room, (everyone) => playOn(server.url, room, everyone));
        played.set(room, Promise.race([playing.then(() => look(room)), stuck()]));
      }
      await Promise.allSettled(played.values());
      await server.close();
      server = await serve(Math.max(...times) + 2 * HOUR_MS);
    }, 2 * MINUTE_MS);

    test.each(named)('%s', async (_name, room) => {
      const before = await played.get(room);
      expect(lasting(await look(room))).toEqual(lasting(before));
    });
  });
}

/** Fails one room, and lets the others be judged. */
function stuck() {
  return new Promise<never>((_, reject) => setTimeout(reject, MINUTE_MS, new Error('Play did not go on.')).unref());
}

/** Opening a room moves these on. */
function lasting(shown: object) {
  const passing = ['version', 'connected', 'waitingSince', 'handover', 'since'];
  return JSON.parse(JSON.stringify(shown, (key, value) => (passing.includes(key) ? undefined : value)));
}

/** Indexes, ids and people's names all become a star. */
const pathTo = (path: string, key: string) => `${path}.${/^[\dA-Z]|^viewer$/.test(key) ? '*' : key}`;
const isObject = (value: unknown) => typeof value === 'object' && value !== null;

function pathsIn(value: unknown, path = ''): string[] {
  if (!isObject(value)) return [path];
  return [path, ...Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, pathTo(path, key)))];
}

/** Drops the fields that the release never sent. One that it did send, such as `realName`, must not turn up elsewhere. */
function only(known: Set<string>, value: unknown, path = '') {
  if (!isObject(value)) return value;
  if (Array.isArray(value)) return value.map((inner) => only(known, inner, `${path}.*`));
  const entries = Object.entries(value).filter(([key]) => known.has(pathTo(path, key)));
  return Object.fromEntries(entries.map(([key, inner]) => [key, only(known, inner, pathTo(path, key))]));
}
