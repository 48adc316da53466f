// Messages as socket.io's packets. They are encoded here, so that all who are sent one can share it.
import type { ServerMessage } from '../../shared/protocol/messages.ts';
import type { PlayerState } from '../../shared/view/state.ts';
import { PLAYER_BYTES } from '../rooms/feed.ts';

/** The slowest link that we serve brings one before a client's watchdog gives up. */
const PART_BYTES = 8 * 1024;

/** An estimate that costs no encoding. */
export function bytesOf(message: ServerMessage): number {
  if (message[0] === 'm') return message[1].length;
  if (message[0] === 'state') return bytesOfPlayers(message[1].players) + bytesOfStandings(message[1].match);
  if (message[0] !== 'update') return 0;
  const { players = [], moves = '' } = message[1];
  return bytesOfPlayers(players) + moves.length + bytesOfStandings(message[1]);
}

function bytesOfStandings({ standings = [] }: { readonly standings?: readonly unknown[] } = {}): number {
  return (standings.length * PLAYER_BYTES) / 3;
}

function bytesOfPlayers(players: readonly PlayerState[]): number {
  return players.reduce((sum, { seat }) => sum + PLAYER_BYTES + (seat?.log ?? '').length, 0);
}

export interface Packet {
  /** As engine.io takes it. */
  readonly text: string;
  /** As it goes down a WebSocket. */
  readonly frame: Buffer;
}

export function encode(message: ServerMessage): Packet {
  // In socket.io's protocol 2 marks an event, and in engine.io's 4 marks a message.
  const text = `2${JSON.stringify(message)}`;
  const length = Buffer.byteLength(text) + 1;
  // An unmasked text frame (RFC 6455, section 5.2).
  const start = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + length);
  frame[0] = 0x81;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame[start] = '4'.charCodeAt(0);
  frame.write(text, start + 1);
  return { text, frame };
}

/** A paced message, encoded only when and as someone needs it. */
export class LargeMessage {
  readonly #message: ServerMessage;
  #whole: Packet[] | undefined;
  #inParts: Packet[] | undefined;

  constructor(message: ServerMessage) {
    this.#message = message;
  }

  packets(inParts: boolean): readonly Packet[] {
    if (inParts) {
      this.#inParts ??= split(this.#message).map(encode);
      return this.#inParts;
    }
    this.#whole ??= [encode(this.#message)];
    return this.#whole;
  }
}

function split(message: ServerMessage): ServerMessage[] {
  if (message[0] !== 'state') return [message];
  const parts: ServerMessage[] = [];
  let [players, bytes]: [PlayerState[], number] = [[], 0];
  for (const player of message[1].players) {
    if (bytes >= PART_BYTES) {
      parts.push(['part', players]);
      [players, bytes] = [[], 0];
    }
    players.push(player);
    bytes += bytesOfPlayers([player]);
  }
  return [...parts, ['state', { ...message[1], players }]];
}
