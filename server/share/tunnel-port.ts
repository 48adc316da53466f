// The tunnel has a loopback port of its own, so that its visitors can be told from those who reach the server directly.
import { once } from 'node:events';
import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { createServer, type Server, type Socket } from 'node:net';

const tunnelled = new WeakSet<Socket>();

export function cameThroughTunnel({ socket }: IncomingMessage): boolean {
  return tunnelled.has(socket);
}

/** It turns everyone away until `serveTunnel`. */
export async function openTunnelPort(): Promise<Server> {
  // As an HTTP server sets up its own sockets.
  const port = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => socket.destroy());
  await once(port.listen(0, '127.0.0.1'), 'listening');
  return port.unref();
}

export function serveTunnel(server: HttpServer, port: Server): void {
  port.removeAllListeners('connection').on('connection', (socket) => {
    tunnelled.add(socket);
    server.emit('connection', socket);
  });
  server.on('close', () => port.close());

  // The tunnel is trusted to say whom it forwards. A phone on the network could claim to be anyone.
  const distrustOthers = (request: IncomingMessage): void => {
    if (!cameThroughTunnel(request)) delete request.headers['x-forwarded-for'];
  };
  server.prependListener('request', distrustOthers).prependListener('upgrade', distrustOthers);
}
