import { type Kysely, sql } from 'kysely';
import type { Database } from './database.ts';
import { type Claim, fence } from './fence.ts';
import type { Tables, TailRow } from './schema.ts';
import { Appender, dropTail, fileRecentRows, ROWS_PER_STATEMENT, readTail } from './tail.ts';

/** The journal stores text, and knows nothing of what it means. */
export interface StoredRoom {
  readonly snapshot: string;
  /** Batches of events since the snapshot, oldest first. */
  readonly tail: readonly string[];
  readonly realNames: readonly { readonly player: string; readonly name: string }[];
  readonly savedAt: number;
}

export interface StoredSnapshot {
  readonly text: string;
  /** A race room that has never held a round, and so expires soon. */
  readonly unused: boolean;
}

/** One room's share of a tick: more events, or a snapshot that replaces all of them. */
export interface Commit {
  readonly code: string;
  /** In a cluster. */
  readonly claim?: Claim;
  readonly version: number;
  readonly change: { readonly events: string } | { readonly snapshot: StoredSnapshot };
  readonly rounds: readonly { readonly id: string; readonly number: number; readonly record: string }[];
  /** By player. */
  readonly realNames: ReadonlyMap<string, string>;
  /** How many of the events are moves, for the metrics. */
  readonly moves: number;
}

/** Loading a room reads through them all, and filing them holds up a tick. */
const MOST_RECENT_ROWS = 2000;
// A small write still fits on a disk that is all but full, and the server would call itself well between failures.
const PROBE_BYTES = 256 * 1024;

export class Journal {
  readonly #database: Database;
  readonly #db: Kysely<Tables>;
  readonly #appender: Appender;
  /** An earlier process may have left any number. */
  #recentRows: number;

  constructor(database: Database) {
    this.#database = database;
    this.#db = database.db;
    this.#appender = new Appender(database.isShared ? 'journal' : 'recent');
    this.#recentRows = database.isShared ? 0 : MOST_RECENT_ROWS;
  }

  /** The code of the creator's room, new or from an earlier try. Undefined if this code is someone else's. */
  async create(code: string, creator: string, snapshot: StoredSnapshot, now: number): Promise<string | undefined> {
    await this.#db
      .insertInto('rooms')
      .values({ code, creator, ...snapshotColumns(snapshot, now) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await this.#db.selectFrom('rooms').select('code').where('creator', '=', creator).executeTakeFirst())?.code;
  }

  async load(code: string): Promise<StoredRoom | undefined> {
    const room = await this.#db
      .selectFrom('rooms')
      .select(['snapshot', 'saved_at'])
      .where('code', '=', code)
      .executeTakeFirst();
    if (!room) return undefined;
    const { tail, savedAt = room.saved_at } = await readTail(this.#db, code);
    const realNames = await this.#db
      .selectFrom('real_names')
      .select(['player', 'name'])
      .where('code', '=', code)
      .execute();
    return { snapshot: room.snapshot, tail, realNames, savedAt };
  }

  /** With the hash of the token of its room's creator. */
  round(id: string): Promise<{ record: string; creator: string } | undefined> {
    return this.#db
      .selectFrom('rounds')
      .innerJoin('rooms', 'rooms.code', 'rounds.code')
      .select(['record', 'creator'])
      .where('id', '=', id)
      .executeTakeFirst();
  }

  async has(code: string): Promise<boolean> {
    return (
      (await this.#db.selectFrom('rooms').select('code').where('code', '=', code).executeTakeFirst()) !== undefined
    );
  }

  async roundOfRoom(code: string, number: number): Promise<string | undefined> {
    const query = this.#db.selectFrom('rounds').select('record').where('code', '=', code).where('number', '=', number);
    return (await query.executeTakeFirst())?.record;
  }

  /** All of them or none, but for those whose claims no longer hold. Resolves to the codes of those. */
  async commit(commits: readonly Commit[], now: number): Promise<ReadonlySet<string>> {
    const write = async (db: Kysely<Tables>): Promise<ReadonlySet<string>> => {
      const refused = await fence(db, commits);
      const rows: TailRow[] = [];
      for (const commit of commits) {
        const { code, version, change } = commit;
        if (refused.has(code)) continue;
        if ('events' in change) rows.push({ code, version, saved_at: now, events: change.events });
        if (!isOneRow(commit)) await writeExtras(db, commit, now);
      }
      await this.#appender.append(db, rows);
      return refused;
    };
    if (this.#recentRows >= MOST_RECENT_ROWS) {
      await this.#transaction(fileRecentRows);
      this.#recentRows = 0;
    }
    if (!this.#database.isShared) this.#recentRows += commits.length;
    const isOneStatement =
      commits.length <= ROWS_PER_STATEMENT && commits.every((commit) => !commit.claim && isOneRow(commit));
    return isOneStatement ? write(this.#db) : this.#transaction(write);
  }

  /** Rooms in which nothing has been stored since `before`, and which no node of a cluster has open. */
  async idleRooms({
    before,
    onlyUnused,
    limit,
  }: {
    before: number;
    onlyUnused: boolean;
    limit: number;
  }): Promise<string[]> {
    const rooms = await this.#db
      .selectFrom('rooms')
      .select('code')
      .where('unused', 'in', onlyUnused ? [1] : [0, 1])
      .where('saved_at', '<', before)
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('journal')
              .select('version')
              .whereRef('journal.code', '=', 'rooms.code')
              .where('journal.saved_at', '>=', before),
          ),
        ),
      )
      .where('code', 'not in', this.#db.selectFrom('owners').select('code').where('node', 'is not', null))
      .where('code', 'not in', this.#db.selectFrom('recent').select('code').where('saved_at', '>=', before))
      .limit(limit)
      .execute();
    return rooms.map(({ code }) => code);
  }

  /** With their journals and rounds. Follow it with `scrub`. */
  async delete(codes: readonly string[]): Promise<void> {
    await this.#db.deleteFrom('rooms').where('code', 'in', codes).execute();
  }

  scrub(): Promise<boolean> {
    return this.#database.scrub();
  }

  /** Rejects unless the database can be written, and has room to grow. */
  async probe(): Promise<void> {
    await this.#db.deleteFrom('probes').execute();
    await this.#db
      .insertInto('probes')
      .values({ filler: ' '.repeat(PROBE_BYTES) })
      .execute();
    await this.#db.deleteFrom('probes').execute();
  }

  close(): Promise<void> {
    return this.#database.close();
  }

  // On a full disk SQLite rolls back by itself, and Kysely's own rollback would then fail and hide the cause.
  #transaction<Result>(work: (db: Kysely<Tables>) => Promise<Result>): Promise<Result> {
    return this.#db.connection().execute(async (db) => {
      await sql`begin`.execute(db);
      try {
        const result = await work(db);
        await sql`commit`.execute(db);
        return result;
      } catch (error) {
        await Promise.allSettled([sql`rollback`.execute(db)]);
        throw error;
      }
    });
  }
}

function isOneRow({ change, rounds, realNames }: Commit): boolean {
  return 'events' in change && rounds.length === 0 && realNames.size === 0;
}

/** All of a commit but its events. */
async function writeExtras(
  db: Kysely<Tables>,
  { code, change, rounds, realNames }: Commit,
  now: number,
): Promise<void> {
  if ('snapshot' in change) {
    await db.updateTable('rooms').set(snapshotColumns(change.snapshot, now)).where('code', '=', code).execute();
    await dropTail(db, code);
  }
  for (const round of rounds)
    await db
      .insertInto('rounds')
      .values({ ...round, code })
      .execute();
  for (const [player, name] of realNames) {
    await db
      .insertInto('real_names')
      .values({ code, player, name })
      .onConflict((conflict) => conflict.columns(['code', 'player']).doUpdateSet({ name }))
      .execute();
  }
}

function snapshotColumns({ text, unused }: StoredSnapshot, now: number): Omit<Tables['rooms'], 'code' | 'creator'> {
  return { snapshot: text, unused: Number(unused), saved_at: now };
}
