import type { IncomingMessage, Server } from 'node:http';

/** Serves the public URL's path as well as `/`, since some proxies pass their prefix on and others strip it. */
export function servePrefix(server: Server, prefix: string): void {
  if (prefix === '/') return;
  const strip = (request: IncomingMessage): void => {
    if (request.url?.startsWith(prefix)) request.url = request.url.slice(prefix.length - 1);
  };
  // Ahead of socket.io, which knows only one path.
  server.prependListener('request', strip);
  server.prependListener('upgrade', strip);
}
