// socket.io encodes a message anew for each call. A paced message is sent in many calls, so it is encoded here, once.
import type { Socket } from 'socket.io';
import type { ServerMessage } from '../../shared/protocol/messages.ts';
import type { PlayerState } from '../../shared/view/state.ts';
import { LARGE_BYTES, PLAYER_BYTES } from '../rooms/feed.ts';

/** An estimate that costs no encoding. */
export function bytesOf(message: ServerMessage): number {
  if (message[0] === 'm') return message[1].length;
  if (message[0] === 'state') return bytesOfPlayers(message[1].players);
  return message[0] === 'update' ? bytesOfPlayers(message[1].players ?? []) + (message[1].moves ?? '').length : 0;
}

function bytesOfPlayers(players: readonly PlayerState[]): number {
  return players.reduce((sum, { seat }) => sum + PLAYER_BYTES + (seat?.log ?? '').length, 0);
}

type Write = (socket: Socket) => void;

export class EncodedMessage {
  readonly #message: ServerMessage;
  #whole: Write[] | undefined;
  #inParts: Write[] | undefined;

  constructor(message: ServerMessage) {
    this.#message = message;
  }

  sendWhole(socket: Socket): void {
    this.#whole ??= [encode(this.#message)];
    for (const write of this.#whole) write(socket);
  }

  sendInParts(socket: Socket): void {
    this.#inParts ??= split(this.#message).map(encode);
    for (const write of this.#inParts) write(socket);
  }
}

function split(message: ServerMessage): ServerMessage[] {
  if (message[0] !== 'state') return [message];
  const parts: ServerMessage[] = [];
  let [players, bytes]: [PlayerState[], number] = [[], 0];
  for (const player of message[1].players) {
    if (bytes >= LARGE_BYTES / 2) {
      parts.push(['part', players]);
      [players, bytes] = [[], 0];
    }
    players.push(player);
    bytes += bytesOfPlayers([player]);
  }
  return [...parts, ['state', { ...message[1], players }]];
}

function encode(message: ServerMessage): Write {
  // In socket.io's protocol 2 marks an event, and in engine.io's 4 marks a message.
  const text = `2${JSON.stringify(message)}`;
  // socket.io's own broadcasts pass this option. All sockets then share one buffer, however slowly they read.
  const options = { compress: false, wsPreEncodedFrame: textFrame(Buffer.from(`4${text}`)) };
  return (socket) => socket.conn.write(text, options);
}

/** The header and payload of an unmasked WebSocket text frame (RFC 6455, section 5.2). */
function textFrame(payload: Buffer): [Buffer, Buffer] {
  const { length } = payload;
  if (length < 126) return [Buffer.of(0x81, length), payload];
  if (length < 65_536) return [Buffer.of(0x81, 126, length >> 8, length), payload];
  const header = Buffer.alloc(10);
  header.set([0x81, 127]);
  header.writeUInt32BE(length, 6);
  return [header, payload];
}
