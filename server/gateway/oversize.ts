import type { Server, Socket } from 'socket.io';
import { LIMITS } from '../../shared/limits.ts';
import type { Refusal } from '../../shared/refusals.ts';
import type { Metrics } from '../metrics.ts';

/** The transport hangs up without a word on a message past its own limit, so that limit lies well above ours. */
export const TRANSPORT_BYTES = 1024 * 1024;

const TOO_LARGE: Refusal = { code: 'too-large', message: `A message may hold at most ${LIMITS.messageBytes} bytes.` };

function isOversize({ data = '' }: { data?: string | Buffer }): boolean {
  return Buffer.byteLength(data) > LIMITS.messageBytes;
}

/** Closes a socket that sends too much, and tells it why. `accept` gets those whose handshake is within the limit. */
export function acceptWithinLimit(io: Server, metrics: Metrics, accept: (socket: Socket) => void): void {
  // A handshake arrives before there is a socket to answer on.
  const oversize = new WeakSet<Socket['conn']>();
  const sockets = new WeakMap<Socket['conn'], Socket>();
  function refuse(socket: Socket | undefined): void {
    if (!socket?.connected) return;
    metrics.refusals.inc({ code: TOO_LARGE.code });
    socket.emit('closed', TOO_LARGE);
    socket.disconnect(true);
  }

  io.engine.on('connection', (connection: Socket['conn']) => {
    connection.on('packet', (packet) => {
      if (!isOversize(packet)) return;
      oversize.add(connection);
      refuse(sockets.get(connection));
    });
  });
  io.on('connection', (socket) => {
    sockets.set(socket.conn, socket);
    if (oversize.has(socket.conn)) refuse(socket);
    else accept(socket);
  });
}
