// Who owns which room, as the database has it. Every query is one statement, and goes by the database's clock.
import { type Kysely, type SelectQueryBuilder, sql } from 'kysely';
import type { Tables } from '../storage/schema.ts';

export const LEASE_MS = 1600;

const NOW = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;
const EXPIRY = sql<number>`${NOW} + ${LEASE_MS}`;

// The connection that renews a lease also holds a lock, which PostgreSQL frees the moment that the process dies. The
// time limit is for a node that freezes or is cut off.
const LOCK = sql`hashtextextended(nodes.id, 0)`;
const KEEP_ALIVE = [NOW.as('now'), sql`pg_try_advisory_lock(${LOCK})`.as('locked')] as const;
const LAPSED = sql<boolean>`(expires_at < ${NOW} or pg_try_advisory_xact_lock_shared(${LOCK}))`;

/** Resolves to the database's time. Only leases may use this connection. */
export async function takeLease(db: Kysely<Tables>, id: string, address: string): Promise<number> {
  // Nodes that died owning nothing that anyone has asked for since.
  await db.deleteFrom('nodes').where('expires_at', '<', sql<number>`${NOW} - 60000`).execute();
  const taken = db.insertInto('nodes').values({ id, address, expires_at: EXPIRY }).returning(KEEP_ALIVE);
  return (await taken.executeTakeFirstOrThrow()).now;
}

/** Resolves to the database's time, or to undefined if the lease has been revoked. */
export async function renewLease(db: Kysely<Tables>, id: string): Promise<number | undefined> {
  const renewal = db.updateTable('nodes').set({ expires_at: EXPIRY }).where('id', '=', id).returning(KEEP_ALIVE);
  return (await renewal.executeTakeFirst())?.now;
}

/** Frees all of the node's rooms. */
export async function endLease(db: Kysely<Tables>, id: string): Promise<void> {
  await db.deleteFrom('nodes').where('id', '=', id).execute();
}

/** The address of another node that holds the room on a lease that has not lapsed. */
export async function otherOwner(db: Kysely<Tables>, code: string, self: string): Promise<string | undefined> {
  const owner = await otherNodes(db, self)
    .innerJoin('owners', 'nodes.id', 'owners.node')
    .where('code', '=', code)
    .executeTakeFirst();
  return owner?.address;
}

export async function hasOtherNodes(db: Kysely<Tables>, self: string): Promise<boolean> {
  return (await otherNodes(db, self).limit(1).executeTakeFirst()) !== undefined;
}

function otherNodes(db: Kysely<Tables>, self: string): SelectQueryBuilder<Tables, 'nodes', { address: string }> {
  return db
    .selectFrom('nodes')
    .select('address')
    .where('id', '!=', self)
    .where(({ not }) => not(LAPSED));
}

/** Resolves to the room's new epoch, or to undefined if there is no such room or it is another node's. */
export async function claimRoom(db: Kysely<Tables>, code: string, node: string): Promise<number | undefined> {
  // Deleting a lapsed lease waits for its renewal or the other way round, so its holder either keeps all or learns of it.
  await db
    .deleteFrom('nodes')
    .where('id', '=', db.selectFrom('owners').select('node').where('code', '=', code).where('node', '!=', node))
    .where(LAPSED)
    .execute();
  const claimed = await db
    .insertInto('owners')
    .columns(['code', 'node', 'epoch'])
    .expression(
      db
        .selectFrom(['rooms', 'nodes'])
        .select(['code', 'id', sql.lit(1).as('epoch')])
        .where('code', '=', code)
        .where('id', '=', node),
    )
    .onConflict((conflict) =>
      conflict
        .column('code')
        .doUpdateSet((row) => ({ node, epoch: row('owners.epoch', '+', 1) }))
        .where((row) => row('owners.node', 'is', null).or('owners.node', '=', node)),
    )
    .returning('epoch')
    .executeTakeFirst();
  return claimed?.epoch;
}

export async function releaseRoom(db: Kysely<Tables>, code: string, epoch: number): Promise<void> {
  await db.updateTable('owners').set({ node: null }).where('code', '=', code).where('epoch', '=', epoch).execute();
}
