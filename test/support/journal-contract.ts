import { expect, onTestFinished, test } from 'vitest';
import type { Commit } from '../../server/storage/commit.ts';
import { Journal } from '../../server/storage/journal.ts';
import type { Database } from '../../server/storage/schema.ts';

const LATER = 1_800_000_000_000;
const snapshot = (text: string, unused = false) => ({ text, unused });
const commit = (code: string, version: number, more: Partial<Commit> = {}): Commit => ({
  code,
  version,
  change: { events: `events ${version}` },
  rounds: [],
  realNames: new Map(),
  moves: 0,
  ...more,
});

/** What the rooms rely on, whichever database it is. `open` gives an empty one. */
export function testJournal(open: () => Promise<Database>) {
  async function withRooms(...codes: string[]) {
    const database = await open();
    onTestFinished(() => database.close());
    const journal = new Journal(database);
    for (const code of codes) await journal.create(code, `creator of ${code}`, snapshot('first', true), LATER);
    return { journal, db: database.db };
  }

  test('creating is safe to repeat, and never takes a code twice', async () => {
    const { journal } = await withRooms('A');
    expect(await journal.create('B', 'creator of A', snapshot('again'), LATER)).toBe('A');
    expect(await journal.create('A', 'someone else', snapshot('other'), LATER)).toBeUndefined();
    expect([await journal.has('A'), await journal.has('B'), await journal.load('B')]).toEqual([true, false, undefined]);
  });

  test('a room is its snapshot and its tail in order, until a snapshot replaces both', async () => {
    const { journal } = await withRooms('A', 'B');
    for (const [version, at] of [
      [2, 0],
      [9, 10],
      [10, 2000],
      [11, 2010],
    ])
      await journal.commit([commit('A', version), commit('B', version)], LATER + at);
    const tail = ['events 2', 'events 9', 'events 10', 'events 11'];
    expect(await journal.load('A')).toEqual({
      snapshot: 'first',
      tail,
      version: 11,
      realNames: [],
      savedAt: LATER + 2010,
    });
    const text = `'"; 👩‍👩‍👧 نور \\u0000 $1 ?`;
    await journal.commit([commit('A', 12, { change: { snapshot: snapshot(text) } })], LATER + 2020);
    expect(await journal.load('A')).toMatchObject({ snapshot: text, tail: [], savedAt: LATER + 2020 });
    expect((await journal.load('B'))?.tail).toEqual(tail);
  });

  test('thousands of rows, in commits of every size, keep their order and their rooms', async () => {
    const codes = Array.from({ length: 300 }, (_, index) => `R${index}`);
    const { journal } = await withRooms(...codes);
    const sizes = [1, 128, 129, 300, 300, 300, 300, 300, 300, 300, 256, 2];
    for (const [version, size] of sizes.entries()) {
      await journal.commit(
        codes.slice(0, size).map((code) => commit(code, version, { change: { events: `${code} ${version}` } })),
        LATER,
      );
    }
    for (const index of [0, 127, 128, 299]) {
      const tail = sizes.flatMap((size, version) => (index < size ? [`R${index} ${version}`] : []));
      expect((await journal.load(`R${index}`))?.tail).toEqual(tail);
    }
  });

  test('a commit that fails stores nothing, and the next one works', async () => {
    const { journal } = await withRooms('A');
    const replacing = commit('A', 1, { change: { snapshot: snapshot('second') } });
    await expect(journal.commit([replacing, commit('missing', 1)], LATER)).rejects.toThrow();
    await journal.probe();
    await journal.commit([commit('A', 1)], LATER);
    expect(await journal.load('A')).toMatchObject({ snapshot: 'first', tail: ['events 1'] });
  });

  test('rounds and real names are kept with their room, and go with it', async () => {
    const { journal, db } = await withRooms('A', 'B');
    const rounds = [{ id: 'r', number: 1, record: 'record' }];
    const roundParts = [2, 1].map((part) => ({ round: 'r', part, isLarge: part > 1, players: () => `part ${part}` }));
    const round = { record: 'record', parts: ['part 1', 'part 2'] };
    await journal.commit([commit('A', 1, { rounds, roundParts, realNames: new Map([['2', 'Old']]) })], LATER);
    await journal.commit([commit('A', 2, { realNames: new Map([['2', 'New']]) })], LATER);
    expect(await journal.round('r')).toEqual({ ...round, creatorKey: 'creator of A', amendments: [] });
    const amendments = [true, false].map((removed) => ({ player: '2', name: `${removed}`, removed }));
    await journal.commit([commit('A', 3, { amendments, creatorKey: 'replaced' })], LATER);
    expect(await journal.round('r')).toEqual({ ...round, creatorKey: 'replaced', amendments: [amendments[1]] });
    expect([await journal.roundOfRoom('A', 1), await journal.roundOfRoom('B', 1)]).toEqual([round, undefined]);
    expect((await journal.load('A'))?.realNames).toEqual([{ player: '2', name: 'New' }]);
    await journal.delete(['A']);
    for (const table of ['journal', 'recent', 'rounds', 'round_parts', 'real_names', 'amendments'] as const) {
      expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
    }
  });

  test("a claim that no longer holds is refused, and the tick's other rooms are stored", async () => {
    const codes = ['held', 'reclaimed', 'taken', 'freed'];
    const { journal, db } = await withRooms(...codes);
    await db
      .insertInto('nodes')
      .values(['me', 'other'].map((id) => ({ id, address: id, expires_at: LATER })))
      .execute();
    const owners = [
      ['me', 1],
      ['me', 2],
      ['other', 1],
      [null, 1],
    ] as const;
    await db
      .insertInto('owners')
      .values(owners.map(([node, epoch], index) => ({ code: codes[index], node, epoch })))
      .execute();
    const commits = [...codes, 'deleted'].map((code) => commit(code, 1, { claim: { node: 'me', epoch: 1 } }));
    expect(await journal.commit(commits, LATER)).toEqual(new Set(['reclaimed', 'taken', 'freed', 'deleted']));
    const tails = await Promise.all(codes.map(async (code) => (await journal.load(code))?.tail));
    expect(tails).toEqual([['events 1'], [], [], []]);
    expect(await journal.idleRooms({ before: LATER + 1, onlyUnused: false, limit: 9 })).toEqual(['freed']);
  });

  test('a room is idle by its latest row', async () => {
    const { journal } = await withRooms('unused', 'visited', 'used');
    await journal.commit([commit('used', 1, { change: { snapshot: snapshot('played') } })], LATER);
    await journal.commit([commit('visited', 1)], LATER + 10);
    const idle = async (onlyUnused: boolean) =>
      (await journal.idleRooms({ before: LATER + 5, onlyUnused, limit: 9 })).sort();
    expect([await idle(true), await idle(false)]).toEqual([['unused'], ['unused', 'used']]);
  });
}
