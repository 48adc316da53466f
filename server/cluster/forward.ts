// The balancer's hash is only a guess at a room's owner. A node that knows better has nginx ask the owner instead.
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { parseCode } from '../../shared/links/code.ts';
import { ELSEWHERE } from '../errors.ts';

/** Who is to answer for a room: this node, the one at an address, or any but this one. */
export type Route = 'here' | 'onward' | { readonly address: string };

const MISDIRECTED = 421;
const REDIRECT = { 'X-Accel-Redirect': '@hanoi_owner', 'Content-Type': 'application/json' };
const BODY = JSON.stringify({ error: ELSEWHERE });

/** Call it once everything else listens to the server. */
export function forwardToOwners(server: Server, findRoute: (code: string) => Promise<Route>): void {
  const intercept = <Rest extends unknown[]>(
    event: string,
    forward: (headers: Record<string, string>, ...rest: Rest) => void,
  ): void => {
    const listeners = server.listeners(event);
    server.removeAllListeners(event).on(event, async (request: IncomingMessage, ...rest: Rest) => {
      const code = roomOf(request);
      // An upgraded socket has no other listener yet, and may break while we wait.
      if (event === 'upgrade') request.socket.on('error', () => {});
      const route = code ? await findRoute(code) : 'here';
      if (route === 'here') for (const listener of listeners) listener.call(server, request, ...rest);
      // To nginx that is a node that is down, so it asks the next.
      else if (route === 'onward') request.socket.destroy();
      else forward({ ...REDIRECT, 'Hanoi-Owner': route.address }, ...rest);
    });
  };
  intercept('request', (headers, response: ServerResponse) => response.writeHead(MISDIRECTED, headers).end(BODY));
  intercept('upgrade', (headers, socket: Duplex) => {
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    socket.end(`HTTP/1.1 ${MISDIRECTED} Misdirected Request\r\nConnection: close\r\n${lines.join('')}\r\n${BODY}`);
  });
}

function roomOf({ url = '' }: IncomingMessage): string | undefined {
  const asked = URL.parse(url, 'http://host');
  const typed = asked?.pathname.startsWith('/socket.io')
    ? asked.searchParams.get('room')
    : /^\/api\/rooms\/([^/?]+)/i.exec(url)?.[1];
  return typed ? parseCode(typed) : undefined;
}
