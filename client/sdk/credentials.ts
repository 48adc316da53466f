// What a client says of who it is.
import type { Handshake } from '../../shared/protocol/messages.ts';

export type Credentials = Pick<Handshake, 'code' | 'token' | 'seatIfNew' | 'name' | 'remote'>;

/** A new secret for a seat. `getRandomValues` works on plain HTTP, where `randomUUID` does not. */
export function createToken(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The server keeps only the start of a long name, and a pasted essay would not fit in a message. */
export function trimName(name: string): string {
  return name.trim().slice(0, 500);
}
