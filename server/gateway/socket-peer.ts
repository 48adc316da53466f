import type { Server, Socket } from 'socket.io';
import { LIMITS, TIMING } from '../../shared/limits.ts';
import type { ServerMessage } from '../../shared/protocol/messages.ts';
import type { Refusal } from '../../shared/refusals.ts';
import type { Metrics } from '../metrics.ts';
import { type Broadcast, LARGE_BYTES, type Peer } from '../rooms/feed.ts';
import type { Pacer } from './pacer.ts';
import { bytesOf, EncodedMessage } from './packets.ts';

/** Slow, because an audience of thousands pays for each ping. A player notices a dead link sooner by itself. */
export const PING_INTERVAL_MS = 15_000;
/** A broadcast that writes more than this in all is paced. */
const BYTES_AT_ONCE = 1024 * 1024;

export class SocketPeer implements Peer {
  isLean = false;
  takesParts = false;
  readonly #socket: Socket;
  readonly #metrics: Metrics;
  readonly #pacer: Pacer;
  /** Of the messages that were paced. */
  #largestBytes = 0;

  constructor(socket: Socket, metrics: Metrics, pacer: Pacer) {
    this.#socket = socket;
    this.#metrics = metrics;
    this.#pacer = pacer;
    this.#cutOffWhenDead();
  }

  get id(): string {
    return this.#socket.id;
  }

  get isWaiting(): boolean {
    return this.#pacer.isHolding(this);
  }

  send(message: ServerMessage): void {
    if (message[0] === 'refused' || message[0] === 'closed') this.#metrics.refusals.inc({ code: message[1].code });
    const [event, ...args] = message;
    if (this.isWaiting && event !== 'closed') this.inOrder(() => this.#socket.emit(event, ...args));
    else this.#socket.emit(event, ...args);
  }

  /** Sends at once, unless paced messages must go first. */
  inOrder(send: () => void): void {
    if (this.isWaiting) this.#pacer.add(this, { bytes: 0, send });
    else send();
  }

  sendPaced(message: EncodedMessage, bytes: number): void {
    this.#largestBytes = Math.max(this.#largestBytes, bytes);
    const send = (): void => (this.takesParts ? message.sendInParts(this.#socket) : message.sendWhole(this.#socket));
    this.#pacer.add(this, { bytes, send });
  }

  close({ code, message }: Refusal): void {
    this.send(['closed', { code, message }]);
    this.#socket.disconnect(true);
  }

  /** socket.io queues without limit for a client that has stopped reading, and cannot tell one from a slow one. */
  #cutOffWhenDead(): void {
    const { conn, request } = this.#socket;
    let [unsentBytes, bytesSincePing] = [0, 0];
    let pongTimer: NodeJS.Timeout | undefined;
    const cutOff = (): void => {
      // A graceful close would wait for the queue to drain.
      conn.close(true);
      if (conn.transport.name === 'websocket') request.socket.destroy();
    };
    conn.on('drain', () => {
      unsentBytes = 0;
    });
    conn.on('heartbeat', () => clearTimeout(pongTimer));
    conn.on('close', () => {
      clearTimeout(pongTimer);
      this.#pacer.drop(this);
    });
    conn.on('packetCreate', ({ type, data = '' }: { type: string; data?: string }) => {
      if (type === 'ping') {
        // A ping waits behind all that was sent before it.
        pongTimer = setTimeout(cutOff, TIMING.silence - PING_INTERVAL_MS + bytesSincePing / TIMING.slowestBytesPerMs);
        bytesSincePing = 0;
      }
      if (unsentBytes > LIMITS.unreadBytes + 3 * this.#largestBytes) {
        unsentBytes = 0;
        cutOff();
      }
      unsentBytes += data.length;
      bytesSincePing += data.length;
    });
  }
}

export function broadcastOver(io: Server): Broadcast {
  return (peers: readonly Peer[], message: ServerMessage): void => {
    const bytes = bytesOf(message);
    const isPaced = bytes > LARGE_BYTES || bytes * peers.length > BYTES_AT_ONCE;
    const ids: string[] = [];
    let encoded: EncodedMessage | undefined;
    for (const peer of peers) {
      if (peer instanceof SocketPeer && (isPaced || peer.isWaiting)) {
        encoded ??= new EncodedMessage(message);
        peer.sendPaced(encoded, bytes);
      } else {
        ids.push(peer.id);
      }
    }
    const [event, ...args] = message;
    // To socket.io an empty list means everyone.
    if (ids.length > 0) io.to(ids).emit(event, ...args);
  };
}
