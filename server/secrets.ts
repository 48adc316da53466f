import { createHash, randomBytes, randomInt } from 'node:crypto';
import type { Random } from '../shared/random.ts';

export const secureRandom: Random = (bound: number): number => randomInt(bound);

export function newToken(): string {
  return randomBytes(16).toString('hex');
}

/** A token is hashed where it comes in, so nothing further inside can store, log or send one. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
