import type { Socket as TcpSocket } from 'node:net';
import type { Socket } from 'socket.io';
import { LIMITS, TIMING } from '../../shared/limits.ts';
import type { ServerMessage } from '../../shared/protocol/messages.ts';
import type { Refusal } from '../../shared/refusals.ts';
import type { Feature } from '../../shared/view/features.ts';
import type { Metrics } from '../metrics.ts';
import { LARGE_BYTES, type Peer } from '../rooms/feed.ts';
import type { Pacer } from './pacer.ts';
import { bytesOf, encode, LargeMessage, type Packet } from './packets.ts';

/** Slow, because an audience of thousands pays for each ping. A player notices a dead link sooner by itself. */
const PING_INTERVAL_MS = 15_000;
export const HEARTBEAT = { pingInterval: PING_INTERVAL_MS, pingTimeout: TIMING.silence - PING_INTERVAL_MS } as const;
/** A broadcast that writes more than this in all is paced. */
const BYTES_AT_ONCE = 1024 * 1024;
/** Paced news and replies up to this size still go out before a goodbye. */
const BYTES_AT_CLOSE = 256 * 1024;

export class SocketPeer implements Peer {
  supports: readonly Feature[] = [];
  takesParts = false;
  readonly #socket: Socket;
  readonly #metrics: Metrics;
  readonly #pacer: Pacer;
  /** Undefined unless it was a WebSocket from the start. */
  readonly #tcp: TcpSocket | undefined;
  /** Of the messages that were paced. */
  #largestBytes = 0;
  /** What engine.io holds, because its last write has not gone out. */
  #unsentBytes = 0;
  /** When the slowest link that we serve would have read all that it has been sent. */
  #readBy = 0;

  constructor(socket: Socket, metrics: Metrics, pacer: Pacer) {
    this.#socket = socket;
    this.#metrics = metrics;
    this.#pacer = pacer;
    const { transport, upgraded } = socket.conn;
    this.#tcp = transport.name === 'websocket' && !upgraded ? socket.request.socket : undefined;
    this.#cutOffWhenDead();
  }

  get isWaiting(): boolean {
    return this.#pacer.isHolding(this);
  }

  send(message: ServerMessage): void {
    if (message[0] === 'refused' || message[0] === 'closed') this.#metrics.refusals.inc({ code: message[1].code });
    const [event, ...args] = message;
    if (this.#tcp && !this.isWaiting) this.write(encode(message));
    else this.inOrder(() => this.#socket.emit(event, ...args));
  }

  /** With nothing queued it goes straight to the network, since socket.io's layers cost half as much again as the write. */
  write({ text, frame }: Packet): void {
    if (!this.#socket.connected) return;
    if (this.#tcp?.writable && this.#tcp.writableLength === 0 && this.#unsentBytes === 0) {
      this.#noteSent(frame.length);
      this.#tcp.write(frame);
      return;
    }
    // socket.io's own broadcasts pass this option. All sockets then share one buffer, however slowly they read.
    const options = { compress: true, wsPreEncodedFrame: [frame] };
    this.#socket.conn.write(text, options);
  }

  holdNextMessages(): void {
    this.#pacer.add(this, { bytes: 0, send(): void {} });
  }

  /** Sends at once, unless paced messages must go first. */
  inOrder(send: () => void): void {
    if (this.isWaiting) this.#pacer.add(this, { bytes: 0, send });
    else send();
  }

  sendPaced(message: LargeMessage, bytes: number): void {
    this.#largestBytes = Math.max(this.#largestBytes, bytes);
    const send = (): void => {
      for (const packet of message.packets(this.takesParts)) this.write(packet);
    };
    this.#pacer.add(this, { bytes, send });
  }

  close({ code, message, params }: Refusal): void {
    this.#pacer.release(this, BYTES_AT_CLOSE);
    this.send(['closed', { code, message, ...(params && { params }) }]);
    this.#socket.disconnect(true);
    // A graceful close waits for the queue to drain, which it never does if the client has stopped reading.
    if (this.#unsentBytes > 0) setTimeout(() => this.#cutOff(), TIMING.silence).unref();
  }

  #cutOff(): void {
    const { conn, request } = this.#socket;
    this.#unsentBytes = 0;
    conn.close(true);
    if (conn.transport.name === 'websocket') request.socket.destroy();
  }

  #noteSent(bytes: number): void {
    this.#readBy = Math.max(this.#readBy, performance.now()) + bytes / TIMING.slowestBytesPerMs;
  }

  /** socket.io queues without limit for a client that has stopped reading, and cannot tell one from a slow one. */
  #cutOffWhenDead(): void {
    const { conn, nsp } = this.#socket;
    conn.on('drain', () => {
      this.#unsentBytes = 0;
    });
    conn.on('close', () => this.#pacer.forget(this));
    conn.on('packetCreate', ({ type, data = '' }: { type: string; data?: string }) => {
      if (type === 'ping') this.#allowForBacklog(nsp.server.engine.opts);
      if (this.#unsentBytes > LIMITS.unreadBytes + 3 * this.#largestBytes) this.#cutOff();
      this.#unsentBytes += data.length;
      this.#noteSent(data.length);
    });
  }

  /** A ping waits behind all that was sent before it. engine.io has one timeout for everyone, which it reads right after each ping. */
  #allowForBacklog(options: { pingTimeout?: number }): void {
    options.pingTimeout = HEARTBEAT.pingTimeout + Math.max(0, this.#readBy - performance.now());
    queueMicrotask(() => Object.assign(options, HEARTBEAT));
    this.#readBy = 0;
  }
}

export function broadcast(peers: readonly Peer[], message: ServerMessage): void {
  const bytes = bytesOf(message);
  const isPaced = bytes > LARGE_BYTES || bytes * peers.length > BYTES_AT_ONCE;
  let large: LargeMessage | undefined;
  let packet: Packet | undefined;
  for (const peer of peers) {
    if (!(peer instanceof SocketPeer)) {
      peer.send(message);
    } else if (isPaced || peer.isWaiting) {
      large ??= new LargeMessage(message);
      peer.sendPaced(large, bytes);
    } else {
      packet ??= encode(message);
      peer.write(packet);
    }
  }
}
