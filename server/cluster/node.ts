import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import { STORAGE_UNAVAILABLE } from '../errors.ts';
import type { Ownership } from '../rooms/rooms.ts';
import type { Claim } from '../storage/fence.ts';
import type { Tables } from '../storage/schema.ts';
import { DatabaseClock } from './database-clock.ts';
import {
  claimRoom,
  endLease,
  hasOtherNodes,
  LEASE_MS,
  otherOwner,
  releaseRoom,
  renewLease,
  takeLease,
} from './leases.ts';

const RENEW_MS = 400;
/** By now the lease has lapsed, so nothing is lost by giving its connection up for a new one. */
export const LEASE_SILENCE_MS = 2 * LEASE_MS;

export interface NodeParts {
  readonly db: Kysely<Tables>;
  /** A connection for the lease alone, so that a rush of other queries cannot make it lapse. The node closes it. */
  readonly leaseDb: Kysely<Tables>;
  readonly log: Logger;
}

/** This process's place in a cluster: one lease, on which it holds all its rooms. */
export class ClusterNode implements Ownership {
  readonly clock = new DatabaseClock();
  readonly #parts: NodeParts;
  readonly #lookups = new Map<string, Promise<string | undefined>>();
  #address = '';
  /** Each lease has a new one. Undefined between leases. */
  #id: string | undefined;
  #sureUntil = 0;
  #renewing: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #onLoss: (() => void) | undefined;
  #failing = false;

  constructor(parts: NodeParts) {
    this.#parts = parts;
  }

  /** Whether the last renewal got through. */
  get healthy(): boolean {
    return !this.#failing;
  }

  /** `address` is where the balancer reaches this node. */
  async join(address: string): Promise<void> {
    this.#address = address;
    this.#timer = setInterval(() => this.#renewOnce(), RENEW_MS);
    await this.#renewOnce();
  }

  /** Other nodes can have its rooms at once. */
  async leave(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    await this.#renewing;
    // If the database is away, the lease lapses by itself.
    if (this.#id !== undefined) await Promise.allSettled([endLease(this.#parts.leaseDb, this.#id)]);
    await this.#parts.leaseDb.destroy();
  }

  onLoss(listener: () => void): void {
    this.#onLoss = listener;
  }

  async confirm(): Promise<void> {
    // A renewal that was under way when the process froze proves nothing, so it may take a second one.
    for (let tries = 0; performance.now() >= this.#sureUntil; tries++) {
      if (tries === 2 || this.#timer === undefined) throw STORAGE_UNAVAILABLE;
      await this.#renewOnce();
    }
  }

  async claim(code: string): Promise<Claim | undefined> {
    const node = this.#id;
    const epoch = node === undefined ? undefined : await claimRoom(this.#parts.db, code, node);
    return node === undefined || epoch === undefined ? undefined : { node, epoch };
  }

  holds({ node }: Claim): boolean {
    return node === this.#id;
  }

  release(code: string, { epoch }: Claim): void {
    // If it fails, the room stays ours, and is loaded here when it is next wanted.
    if (this.#timer !== undefined) releaseRoom(this.#parts.db, code, epoch).catch(() => {});
  }

  /** The address of the node that has the room, if that is another. A room's people come together, and share one answer. */
  otherOwner(code: string): Promise<string | undefined> {
    const lookup =
      this.#lookups.get(code) ??
      otherOwner(this.#parts.db, code, this.#id ?? '').finally(() => this.#lookups.delete(code));
    this.#lookups.set(code, lookup);
    return lookup;
  }

  /** False too if the database does not soon say. */
  hasCompany(): Promise<boolean> {
    const asked = hasOtherNodes(this.#parts.db, this.#id ?? '').catch(() => false);
    return Promise.race([asked, delay(RENEW_MS, false)]);
  }

  #renewOnce(): Promise<void> {
    this.#renewing ??= this.#renew()
      .then(
        () => this.#report(undefined),
        (error: unknown) => this.#report(error),
      )
      .finally(() => {
        this.#renewing = undefined;
      });
    return this.#renewing;
  }

  async #renew(): Promise<void> {
    const { leaseDb, log } = this.#parts;
    const askedAt = performance.now();
    let now = this.#id === undefined ? undefined : await renewLease(leaseDb, this.#id);
    if (now === undefined) {
      if (this.#id !== undefined) log.warn({ node: this.#id }, 'the lease was revoked, and its rooms are lost');
      this.#id = undefined;
      this.#onLoss?.();
      const id = randomUUID();
      now = await takeLease(leaseDb, id, this.#address);
      this.#id = id;
      log.info({ node: id, address: this.#address }, 'took a lease');
    }
    this.clock.correct(now, askedAt);
    this.#sureUntil = askedAt + LEASE_MS;
  }

  #report(error: unknown): void {
    if (error && !this.#failing) this.#parts.log.error({ err: error }, 'the lease cannot be renewed');
    if (!error && this.#failing) this.#parts.log.info('the lease is being renewed again');
    this.#failing = Boolean(error);
  }
}
