import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Stands before a loopback server, and gives its code other addresses with each upgrade, as a new build does. */
export async function startDeployment(target: string) {
  let build = 1;
  let fault: { status: number; destination: string } | undefined;
  let pages = 0;

  const front = createServer(async (asked, response) => {
    const [, wanted, path] = /^(?:\/build-(\d+))?(.*)/.exec(asked.url);
    const isCode = wanted && path.endsWith('.js');
    if (wanted && Number(wanted) !== build) return response.writeHead(404).end();
    if (isCode && asked.headers['sec-fetch-dest'] === fault?.destination) {
      response.writeHead(fault.status).end();
      fault = undefined;
      return;
    }
    try {
      const body = asked.method === 'POST' ? await buffer(asked) : undefined;
      const headers = { 'Content-Type': asked.headers['content-type'] ?? 'text/plain' };
      const answer = await fetch(target + path, { method: asked.method, headers, body });
      const type = answer.headers.get('Content-Type') ?? 'text/plain';
      const text = await answer.text();
      if (asked.headers['sec-fetch-dest'] === 'document') pages++;
      // With nothing cached, as in private browsing, an import goes to the network again.
      const caching =
        fault?.destination === 'script' ? 'no-store' : (answer.headers.get('Cache-Control') ?? 'no-store');
      response.writeHead(answer.status, { 'Content-Type': type, 'Cache-Control': caching });
      response.end(type.startsWith('text/html') ? text.replaceAll('./assets/', `./build-${build}/assets/`) : text);
    } catch {
      response.destroy();
    }
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void front.close().closeAllConnections());

  return {
    url: `http://127.0.0.1:${(front.address() as AddressInfo).port}`,
    pagesServed: () => pages,
    upgrade: () => build++,
    /** The next script that is fetched ahead, or the next that is imported. */
    failNext(step: 'fetch' | 'import', status: number) {
      fault = { status, destination: step === 'fetch' ? 'empty' : 'script' };
    },
    hasFailed: () => fault === undefined,
  };
}
