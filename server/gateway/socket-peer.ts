import type { Server, Socket } from 'socket.io';
import { LIMITS } from '../../shared/limits.ts';
import type { ServerMessage } from '../../shared/protocol/messages.ts';
import type { Refusal } from '../../shared/refusals.ts';
import type { Metrics } from '../metrics.ts';
import type { Broadcast, Peer } from '../rooms/feed.ts';

export class SocketPeer implements Peer {
  readonly #socket: Socket;
  readonly #metrics: Metrics;

  constructor(socket: Socket, metrics: Metrics) {
    this.#socket = socket;
    this.#metrics = metrics;
    cutOffWhenUnread(socket);
  }

  get id(): string {
    return this.#socket.id;
  }

  send(message: ServerMessage): void {
    if (message[0] === 'refused' || message[0] === 'closed') this.#metrics.refusals.inc({ code: message[1].code });
    const [event, ...args] = message;
    this.#socket.emit(event, ...args);
  }

  close({ code, message }: Refusal): void {
    this.send(['closed', { code, message }]);
    this.#socket.disconnect(true);
  }
}

export function broadcastOver(io: Server): Broadcast {
  return (peers: readonly Peer[], [event, ...args]: ServerMessage): void => {
    // To socket.io an empty list means everyone.
    if (peers.length > 0) io.to(peers.map(({ id }) => id)).emit(event, ...args);
  };
}

/** socket.io queues without limit for a client that has stopped reading. Cut off, it comes back to a snapshot. */
function cutOffWhenUnread({ conn, request }: Socket): void {
  let unsent = 0;
  conn.on('drain', () => {
    unsent = 0;
  });
  conn.on('packetCreate', ({ data }: { data?: string }) => {
    // Only what was waiting already counts, so that one large snapshot can always go out.
    if (unsent > LIMITS.unreadBytes) {
      unsent = 0;
      // A graceful close would wait for the queue to drain.
      conn.close(true);
      if (conn.transport.name === 'websocket') request.socket.destroy();
    }
    unsent += data?.length ?? 0;
  });
}
