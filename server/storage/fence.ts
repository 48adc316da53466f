import type { Kysely } from 'kysely';
import type { Tables } from './schema.ts';

/** A node's right to write to a room, until any node claims it again. */
export interface Claim {
  readonly node: string;
  readonly epoch: number;
}

/**
 * Locks the rooms' owners until the transaction ends, so a claim comes wholly before this commit or wholly after it.
 * Resolves to the codes whose claims no longer hold.
 */
export async function fence(
  db: Kysely<Tables>,
  commits: readonly { readonly code: string; readonly claim?: Claim }[],
): Promise<Set<string>> {
  const claims = new Map<string, Claim>();
  for (const { code, claim } of commits) if (claim) claims.set(code, claim);
  const refused = new Set(claims.keys());
  if (claims.size === 0) return refused;
  const owners = await db
    .updateTable('owners')
    .set((row) => ({ epoch: row.ref('epoch') }))
    .where('code', 'in', [...claims.keys()])
    .returningAll()
    .execute();
  for (const { code, node, epoch } of owners) {
    if (claims.get(code)?.node === node && claims.get(code)?.epoch === epoch) refused.delete(code);
  }
  return refused;
}
