import { Manager, type Socket } from 'socket.io-client';
import { PING_EVERY_MS, ping } from './ping.ts';

export interface Destination {
  readonly base: URL;
  /** The code, by which a cluster's balancer finds the room's node. */
  readonly room: string;
}

export interface DialOptions {
  /** The last connection went quiet. A ping makes a balancer notice if that node has frozen. */
  readonly pingAtOnce: boolean;
  onOpen(socket: Socket): void;
  onFail(): void;
}

const GIVE_UP_MS = 10_000;
const LONGEST_PING_MS = 15 * 60_000;

/**
 * Opens a transport to the server, and hands over its socket before any handshake. A try that hangs is joined by a new
 * one, not replaced: on a slow link the first gets there, and after a dead spell the newest does.
 * Returns the function that stops dialling.
 */
export function dial({ base, room }: Destination, { pingAtOnce, onOpen, onFail }: DialOptions): () => void {
  const tries = new Set<Socket>();
  const stopped = new AbortController();
  let count = 0;

  function stop(): void {
    clearInterval(redial);
    stopped.abort();
    for (const socket of tries) socket.disconnect();
    tries.clear();
  }

  function attempt(): void {
    const manager = new Manager(base.origin, {
      path: `${base.pathname}socket.io`,
      // Some proxies refuse a WebSocket, and others swallow it without a word, so every other try polls first.
      transports: count++ % 2 === 0 ? ['websocket', 'polling'] : ['polling', 'websocket'],
      tryAllTransports: true,
      query: { room },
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
    // engine.io would hang up on a ping that is late, even behind a large state. Our watchdog knows better.
    manager.engine.on('handshake', (terms) => Object.assign(terms, { pingTimeout: LONGEST_PING_MS }));
  }

  // socket.io cannot call off a poll, and six that hang leave a browser no connection to the host. A ping can be.
  async function attemptIfReachable(): Promise<void> {
    if ((await ping(new URL(`healthz?room=${room}`, base), stopped.signal)) && !stopped.signal.aborted) attempt();
  }

  const redial = setInterval(attemptIfReachable, PING_EVERY_MS);
  attempt();
  if (pingAtOnce) attemptIfReachable();
  return stop;
}
