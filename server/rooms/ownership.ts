import type { Claim } from '../storage/fence.ts';

/** How a server that shares its database with others comes by a room. One with a SQLite file has them all. */
export interface Ownership {
  /** Undefined if there is no such room, or another node has it. */
  claim(code: string): Promise<Claim | undefined>;
  /** False once it is known to be lost. */
  holds(claim: Claim): boolean;
  release(code: string, claim: Claim): void;
  /** Resolves when no claim can have run out without the listener of `onLoss` having been told. */
  confirm(): Promise<void>;
  /** All claims are lost together. */
  onLoss(listener: () => void): void;
}
