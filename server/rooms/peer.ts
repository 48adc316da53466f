import type { ServerMessage } from '../../shared/protocol/messages.ts';
import type { Refusal } from '../../shared/refusals.ts';

/** One connection, as a room knows it. */
export interface Peer {
  readonly id: string;
  send(message: ServerMessage): void;
  /** Says why, then hangs up. */
  close(reason: Refusal): void;
}

/** Sends one message to many peers, encoding it once. */
export type Broadcast = (peers: readonly Peer[], message: ServerMessage) => void;
