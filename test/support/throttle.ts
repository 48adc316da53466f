import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

const CHUNK_BYTES = 4096;

/** A slow network in front of a loopback server. It holds little, so the server feels it too. */
export async function startThrottle(target: string, { bytesPerMs = 200, roundTripMs = 150 } = {}) {
  const sockets = new Set<Socket>();
  let connections = 0;

  function carry(from: Socket, to: Socket) {
    let freeAt = 0;
    let arrived: Promise<unknown> = Promise.resolve();
    const until = (at: number) => new Promise((resolve) => setTimeout(resolve, at - performance.now()));
    function deliver(step: () => void) {
      const at = freeAt + roundTripMs / 2;
      arrived = arrived.then(() => at > performance.now() && until(at)).then(step);
    }
    sockets.add(from);
    from.on('data', (data: Buffer) => {
      for (let first = 0; first < data.length; first += CHUNK_BYTES) {
        const chunk = data.subarray(first, first + CHUNK_BYTES);
        freeAt = Math.max(freeAt, performance.now()) + chunk.length / bytesPerMs;
        deliver(() => to.write(chunk));
      }
      from.pause();
      until(freeAt - 10).then(() => from.resume());
    });
    from.on('close', () => deliver(() => to.end())).on('error', () => {});
  }

  const listener = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: '127.0.0.1', port: Number(new URL(target).port), noDelay: true });
    connections++;
    carry(client, server);
    carry(server, client);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  function cut() {
    for (const socket of sockets) socket.destroy();
  }
  return {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    connections: () => connections,
    cut,
    close() {
      listener.close();
      cut();
    },
  };
}
