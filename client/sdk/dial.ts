import { Manager, type Socket } from 'socket.io-client';

const REDIAL_MS = 1500;
const GIVE_UP_MS = 10_000;

/**
 * Opens a transport to the server, and hands over its socket before any handshake. A try that hangs is joined by a new
 * one, not replaced: on a slow link the first gets there, and after a dead spell the newest does.
 * Returns the function that stops dialling.
 */
export function dial(base: URL, onOpen: (socket: Socket) => void, onFail: () => void): () => void {
  const tries = new Set<Socket>();
  let count = 0;

  function stop(): void {
    clearInterval(redial);
    for (const socket of tries) socket.disconnect();
    tries.clear();
  }

  function attempt(): void {
    const manager = new Manager(base.origin, {
      path: `${base.pathname}socket.io`,
      // Some proxies refuse a WebSocket, and others swallow it without a word, so every other try polls first.
      transports: count++ % 2 === 0 ? ['websocket', 'polling'] : ['polling', 'websocket'],
      tryAllTransports: true,
      autoConnect: false,
      reconnection: false,
      timeout: GIVE_UP_MS,
    });
    const socket = manager.socket('/');
    tries.add(socket);
    manager.open((error) => {
      if (!tries.delete(socket)) return;
      if (error && tries.size > 0) return;
      stop();
      if (error) onFail();
      else onOpen(socket);
    });
  }

  const redial = setInterval(attempt, REDIAL_MS);
  attempt();
  return stop;
}
