import type { IncomingMessage } from 'node:http';
import { Server } from 'socket.io';
import { addressOf, FOREIGN_ORIGIN, isForeign } from '../access/request.ts';
import type { Config } from '../config.ts';
import { Connection, type ConnectionServices } from './connection.ts';
import { acceptWithinLimit, TRANSPORT_BYTES } from './oversize.ts';
import { PING_INTERVAL_MS } from './socket-peer.ts';

/** Only a last resort. Each peer sets its own limit, by how much it has to read. */
const LONGEST_PONG_MS = 15 * 60_000;

export function createSocketServer({ publicUrl }: Config): Server {
  return new Server({
    serveClient: false,
    maxHttpBufferSize: TRANSPORT_BYTES,
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: LONGEST_PONG_MS,
    connectTimeout: 10_000,
    allowRequest(request: IncomingMessage, answer: (refusal: string | null, allowed: boolean) => void): void {
      // Polling by script tag (`j`) would let another site's page in without an Origin.
      const foreign =
        isForeign(request, publicUrl) || URL.parse(request.url ?? '', 'http://host')?.searchParams.has('j');
      answer(foreign ? FOREIGN_ORIGIN.message : null, !foreign);
    },
  });
}

/** Call it once `io` is attached to a server. */
export function acceptSockets(io: Server, { trustProxy }: Config, services: ConnectionServices): void {
  acceptWithinLimit(
    io,
    services.metrics,
    (socket) => new Connection(socket, addressOf(socket.request, trustProxy), services),
  );
}
