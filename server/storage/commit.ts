import { type Kysely, sql } from 'kysely';
import type { Amendment } from '../../shared/room/history.ts';
import { endTurn } from '../clock.ts';
import { type Claim, fence } from './fence.ts';
import type { Database, Tables, TailRow } from './schema.ts';
import { Appender, dropTail, fileRecentRows, ROWS_PER_STATEMENT } from './tail.ts';

export interface StoredSnapshot {
  readonly text: string;
  /** A race room that has never held a round, and so expires soon. */
  readonly unused: boolean;
}

export interface RoundPart {
  readonly round: string;
  readonly part: number;
  readonly isLarge: boolean;
  /** Made only as it is written, since making all of a large round's at once would hold up every room. */
  players(): string;
}

/** One room's share of a tick: more events, or a snapshot that replaces all of them. */
export interface Commit {
  readonly code: string;
  /** In a cluster. */
  readonly claim?: Claim;
  readonly version: number;
  readonly change: { readonly events: string } | { readonly snapshot: StoredSnapshot };
  readonly rounds: readonly { readonly id: string; readonly number: number; readonly record: string }[];
  readonly roundParts?: readonly RoundPart[];
  /** By player. */
  readonly realNames: ReadonlyMap<string, string>;
  readonly amendments?: readonly Amendment[];
  /** The hash of the creator's token, if it has just been replaced. */
  readonly creatorKey?: string;
  /** How many of the events are moves, for the metrics. */
  readonly moves: number;
}

/** Loading a room reads through them all, and filing them holds up a tick. */
const MOST_RECENT_ROWS = 2000;

const HEAVY_BYTES = 1024 * 1024;

/** Whether making, writing and syncing it each need a turn of the event loop. An ordinary tick would only be delayed. */
export function isHeavy({ change, roundParts = [] }: Commit): boolean {
  return (
    ('snapshot' in change && change.snapshot.text.length > HEAVY_BYTES) || roundParts.some(({ isLarge }) => isLarge)
  );
}

/** Writes one tick. */
export class Committer {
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
      if (commits.some(isHeavy)) await endTurn();
      return refused;
    };
    if (this.#recentRows >= MOST_RECENT_ROWS) await this.fileRecentRows();
    if (!this.#database.isShared) this.#recentRows += commits.length;
    const isOneStatement =
      commits.length <= ROWS_PER_STATEMENT && commits.every((commit) => !commit.claim && isOneRow(commit));
    return isOneStatement ? write(this.#db) : this.#transaction(write);
  }

  /** If it fails, the rows are as good where they are, and no commit need fail with it. */
  async fileRecentRows(): Promise<void> {
    if (this.#recentRows > 0) await Promise.allSettled([this.#transaction(fileRecentRows)]);
    this.#recentRows = 0;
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

function isOneRow({ change, rounds, roundParts, realNames, amendments, creatorKey }: Commit): boolean {
  return 'events' in change && rounds.length === 0 && !roundParts && realNames.size === 0 && !amendments && !creatorKey;
}

/** All of a commit but its events. */
async function writeExtras(
  db: Kysely<Tables>,
  { code, change, rounds, roundParts = [], realNames, amendments = [], creatorKey }: Commit,
  now: number,
): Promise<void> {
  if ('snapshot' in change) {
    await db.updateTable('rooms').set(snapshotColumns(change.snapshot, now)).where('code', '=', code).execute();
    await dropTail(db, code);
  }
  if (creatorKey) await db.updateTable('rooms').set({ creator_key: creatorKey }).where('code', '=', code).execute();
  for (const { player, name, removed } of amendments) {
    const values = { name, removed: Number(removed) };
    await db
      .insertInto('amendments')
      .values({ code, player, ...values })
      .onConflict((conflict) => conflict.columns(['code', 'player']).doUpdateSet(values))
      .execute();
  }
  // A room that has lost its latest events to damage may end its round a second time.
  for (const round of rounds)
    await db
      .insertInto('rounds')
      .values({ ...round, code })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  for (const { round, part, isLarge, players } of roundParts) {
    if (isLarge) await endTurn();
    await db
      .insertInto('round_parts')
      .values({ code, round, part, players: players() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  for (const [player, name] of realNames) {
    await db
      .insertInto('real_names')
      .values({ code, player, name })
      .onConflict((conflict) => conflict.columns(['code', 'player']).doUpdateSet({ name }))
      .execute();
  }
}

export function snapshotColumns(
  { text, unused }: StoredSnapshot,
  now: number,
): Pick<Tables['rooms'], 'snapshot' | 'unused' | 'saved_at'> {
  return { snapshot: text, unused: Number(unused), saved_at: now };
}
