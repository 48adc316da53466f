// Who owns which room, as the database has it. Every query is one statement, and goes by the database's clock.
import { type Kysely, sql } from 'kysely';
import type { Tables } from '../storage/schema.ts';

export const LEASE_MS = 1600;

const NOW = sql<number>`(extract(epoch from clock_timestamp()) * 1000)::bigint`;
const EXPIRY = sql<number>`${NOW} + ${LEASE_MS}`;

/** Resolves to the database's time. */
export async function takeLease(db: Kysely<Tables>, id: string, address: string): Promise<number> {
  // Nodes that died owning nothing that anyone has asked for since.
  await db.deleteFrom('nodes').where('expires_at', '<', sql<number>`${NOW} - 60000`).execute();
  const taken = db.insertInto('nodes').values({ id, address, expires_at: EXPIRY }).returning(NOW.as('now'));
  return (await taken.executeTakeFirstOrThrow()).now;
}

/** Resolves to the database's time, or to undefined if the lease has been revoked. */
export async function renewLease(db: Kysely<Tables>, id: string): Promise<number | undefined> {
  const renewal = db.updateTable('nodes').set({ expires_at: EXPIRY }).where('id', '=', id).returning(NOW.as('now'));
  return (await renewal.executeTakeFirst())?.now;
}

/** Frees all of the node's rooms. */
export async function endLease(db: Kysely<Tables>, id: string): Promise<void> {
  await db.deleteFrom('nodes').where('id', '=', id).execute();
}

/** The address of another node that holds the room on a lease that has not lapsed. */
export async function otherOwner(db: Kysely<Tables>, code: string, self: string): Promise<string | undefined> {
  const owner = await db
    .selectFrom('owners')
    .innerJoin('nodes', 'nodes.id', 'owners.node')
    .select('address')
    .where('code', '=', code)
    .where('node', '!=', self)
    .where('expires_at', '>=', NOW)
    .executeTakeFirst();
  return owner?.address;
}

/** Resolves to the room's new epoch, or to undefined if there is no such room or it is another node's. */
export async function claimRoom(db: Kysely<Tables>, code: string, node: string): Promise<number | undefined> {
  // Deleting a lapsed lease waits for its renewal or the other way round, so its holder either keeps all or learns of it.
  await db
    .deleteFrom('nodes')
    .where('id', '=', db.selectFrom('owners').select('node').where('code', '=', code).where('node', '!=', node))
    .where('expires_at', '<', NOW)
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
