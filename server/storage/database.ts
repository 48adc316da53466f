import type { Kysely } from 'kysely';
import type { Tables } from './schema.ts';

/** A migrated database of any make. */
export interface Database {
  readonly db: Kysely<Tables>;
  /** Whether other servers write to it too. */
  readonly isShared: boolean;
  /** Removes the traces of deleted rows from the files. False if a reader kept it from finishing. */
  scrub(): Promise<boolean>;
  close(): Promise<void>;
}
