import type { Kysely } from 'kysely';

/** A migrated database of any make. */
export interface Database {
  readonly db: Kysely<Tables>;
  /** Whether other servers write to it too. */
  readonly isShared: boolean;
  /** Removes the traces of deleted rows from the files. False if a reader kept it from finishing. */
  scrub(): Promise<boolean>;
  /** Mends damage that would otherwise stop every room. False if there was none. */
  salvage(): Promise<boolean>;
  close(): Promise<void>;
}

/** SQLite's codes for a damaged file, and PostgreSQL's for damaged data or a damaged index. */
export function isCorruption(error: unknown): boolean {
  return error instanceof Error && 'code' in error && /^(SQLITE_CORRUPT|XX00[12])/.test(String(error.code));
}

export interface Tables {
  rooms: {
    code: string;
    /** The hash of the creator's first token, which makes creating safe to retry. */
    creator: string;
    /** The hash of the creator's token today, where it may have been replaced. */
    creator_key: string | null;
    snapshot: string;
    saved_at: number;
    /** 1 for a race room that has never held a round. */
    unused: number;
  };
  /** The events since each room's snapshot. */
  journal: TailRow;
  /** The newest of those, where they are not filed at once. */
  recent: TailRow;
  rounds: {
    id: string;
    code: string;
    number: number;
    record: string;
  };
  /** More of a round's players: those of a very large one, and those who play it later. */
  round_parts: {
    code: string;
    round: string;
    part: number;
    players: string;
  };
  /** Pupils' real names are here and nowhere else, so nothing that is read from a journal or a round can show one. */
  real_names: {
    code: string;
    player: string;
    name: string;
  };
  /** Players who were renamed or removed. Replays follow this, and so need neither the room nor a rewritten record. */
  amendments: {
    code: string;
    player: string;
    name: string;
    /** 1 or 0. */
    removed: number;
  };
  /** The running nodes of a cluster. Deleting one frees its rooms. */
  nodes: {
    id: string;
    /** Where the balancer reaches it. */
    address: string;
    /** By the database's clock. */
    expires_at: number;
  };
  owners: {
    code: string;
    node: string | null;
    /** Rises with each claim. */
    epoch: number;
  };
  /** Holds nothing of use. Writing to it tests whether the database can be written. */
  probes: {
    filler: string;
  };
}

export interface TailRow {
  code: string;
  /** The room's version after these events. */
  version: number;
  saved_at: number;
  /** A line for each tick in which the room changed. */
  events: string;
}

/** Whether each table holds rooms' data, and not the state of running servers. Rooms come first, since the rest refer to them. */
const IS_DATA: Readonly<Record<keyof Tables, boolean>> = {
  rooms: true,
  journal: true,
  recent: true,
  rounds: true,
  round_parts: true,
  real_names: true,
  amendments: true,
  nodes: false,
  owners: false,
  probes: false,
};

export const DATA_TABLES: readonly string[] = Object.entries(IS_DATA).flatMap(([table, isData]) =>
  isData ? [table] : [],
);
