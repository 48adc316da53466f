import { once } from 'node:events';
import { createServer, type IncomingMessage, request } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

interface ProxyOptions {
  /** Serves only this path, such as `/hanoi/`. */
  prefix?: string;
  stripPrefix?: boolean;
  webSockets?: 'pass' | 'refuse' | 'swallow';
}

/** A school's or a host's HTTP proxy, in front of a loopback server that may be started after it. */
export async function startProxy(
  target: () => string,
  { prefix = '/', stripPrefix = false, webSockets = 'pass' }: ProxyOptions = {},
) {
  const sockets = new Set<Socket>();
  const seen: string[] = [];
  const upstream = () => ({ host: '127.0.0.1', port: Number(new URL(target()).port) });
  function pathOf({ url = '' }: IncomingMessage) {
    seen.push(url);
    if (!url.startsWith(prefix)) return undefined;
    return stripPrefix ? url.slice(prefix.length - 1) : url;
  }

  const proxy = createServer((asked, response) => {
    const path = pathOf(asked);
    if (!path) return response.writeHead(404).end();
    const forwarded = request({ ...upstream(), path, method: asked.method, headers: asked.headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    forwarded.on('error', () => response.destroy());
    response.on('close', () => response.writableFinished || forwarded.destroy());
    return asked.pipe(forwarded);
  });
  proxy.on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  proxy.on('upgrade', (asked, client) => {
    const path = pathOf(asked);
    if (webSockets === 'swallow') return;
    if (webSockets === 'refuse' || !path) return void client.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    const server = connect(upstream()).on('error', () => client.destroy());
    sockets.add(server);
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${path} HTTP/1.1\r\n${headers.join('')}\r\n`);
    client.pipe(server).pipe(client);
  });

  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}${prefix}`, seen };
}
