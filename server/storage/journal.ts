import { randomBytes } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { Amendment } from '../../shared/room/history.ts';
import { type Commit, Committer, type StoredSnapshot, snapshotColumns } from './commit.ts';
import type { Database, Tables } from './schema.ts';
import { readTail } from './tail.ts';

/** The journal stores text, and knows nothing of what it means. */
export interface StoredRoom {
  readonly snapshot: string;
  /** Batches of events since the snapshot, oldest first. */
  readonly tail: readonly string[];
  /** The room's version after them, if there are any. */
  readonly version: number | undefined;
  readonly realNames: readonly { readonly player: string; readonly name: string }[];
  readonly savedAt: number;
}

export interface StoredRound {
  readonly record: string;
  readonly parts: readonly string[];
}

// A small write still fits on a disk that is all but full, and the server would call itself well between failures.
const PROBE_BYTES = 256 * 1024;

export class Journal {
  readonly #database: Database;
  readonly #db: Kysely<Tables>;
  readonly #committer: Committer;

  constructor(database: Database) {
    this.#database = database;
    this.#db = database.db;
    this.#committer = new Committer(database);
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
    const { tail, last } = await readTail(this.#db, code);
    const realNames = await this.#db
      .selectFrom('real_names')
      .select(['player', 'name'])
      .where('code', '=', code)
      .execute();
    return { snapshot: room.snapshot, tail, version: last?.version, realNames, savedAt: (last ?? room).saved_at };
  }

  /** With the hash of its room's creator's token, and the amendments to its players. */
  async round(id: string): Promise<(StoredRound & { creatorKey: string; amendments: Amendment[] }) | undefined> {
    const round = await this.#db
      .selectFrom('rounds')
      .innerJoin('rooms', 'rooms.code', 'rounds.code')
      .select(['record', 'rooms.code', 'creator', 'creator_key'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!round) return undefined;
    const rows = await this.#db.selectFrom('amendments').selectAll().where('code', '=', round.code).execute();
    const amendments = rows.map(({ player, name, removed }) => ({ player, name, removed: removed === 1 }));
    return {
      record: round.record,
      parts: await this.#partsOf(id),
      creatorKey: round.creator_key ?? round.creator,
      amendments,
    };
  }

  async has(code: string): Promise<boolean> {
    return (
      (await this.#db.selectFrom('rooms').select('code').where('code', '=', code).executeTakeFirst()) !== undefined
    );
  }

  async roundOfRoom(code: string, number: number): Promise<StoredRound | undefined> {
    const query = this.#db.selectFrom('rounds').selectAll().where('code', '=', code).where('number', '=', number);
    const round = await query.executeTakeFirst();
    return round && { record: round.record, parts: await this.#partsOf(round.id) };
  }

  async #partsOf(round: string): Promise<string[]> {
    const query = this.#db.selectFrom('round_parts').select('players').where('round', '=', round).orderBy('part');
    return (await query.execute()).map(({ players }) => players);
  }

  /** All of them or none, but for those whose claims no longer hold. Resolves to the codes of those. */
  commit(commits: readonly Commit[], now: number): Promise<ReadonlySet<string>> {
    return this.#committer.commit(commits, now);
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

  salvage(): Promise<boolean> {
    return this.#database.salvage();
  }

  /** Rejects unless the database can be written, and has room to grow. */
  async probe(): Promise<void> {
    await this.#db.deleteFrom('probes').execute();
    // Random, because PostgreSQL and some file systems compress what they store.
    const filler = randomBytes(PROBE_BYTES).toString('base64');
    await this.#db.insertInto('probes').values({ filler }).execute();
    await this.#db.deleteFrom('probes').execute();
  }

  async close(): Promise<void> {
    // Every room's load reads all unfiled rows, so damage among them would harm every room.
    await this.#committer.fileRecentRows();
    await this.#database.close();
  }
}
