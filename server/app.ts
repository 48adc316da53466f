import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Server as Listener, Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { RefusalError } from '../shared/refusals.ts';
import { RoomAccess } from './access/room-access.ts';
import { type Addresses, addressesOf, boundAddress } from './addresses.ts';
import type { Clock } from './clock.ts';
import { forwardToOwners, type Route } from './cluster/forward.ts';
import { handOver } from './cluster/handover.ts';
import type { ClusterNode } from './cluster/node.ts';
import type { Config } from './config.ts';
import { RESTARTING, STORAGE_UNAVAILABLE, StartupError } from './errors.ts';
import { acceptSockets, createSocketServer } from './gateway/gateway.ts';
import { Pacer } from './gateway/pacer.ts';
import { broadcast } from './gateway/socket-peer.ts';
import { createHttpApp } from './http/http.ts';
import { servePrefix } from './http/prefix.ts';
import { Metrics } from './metrics.ts';
import { Expiry } from './rooms/expiry.ts';
import { Rooms } from './rooms/rooms.ts';
import { secureRandom } from './secrets.ts';
import { serveTunnel } from './share/tunnel-port.ts';
import { Journal } from './storage/journal.ts';
import type { Database } from './storage/schema.ts';
import { Storage } from './storage/storage.ts';

export interface App {
  /** As they are now: a laptop changes networks. */
  readonly addresses: Addresses;
  readonly rooms: Rooms;
  /** Where there are other nodes, passes the rooms on to them, which may take some seconds. Follow it with `close`. */
  handOver(): Promise<void>;
  close(): Promise<void>;
}

export interface AppDependencies {
  /** The app closes it. */
  readonly database: Database;
  readonly clock: Clock;
  readonly log: Logger;
  /** In a cluster. The app joins with it, and leaves. */
  readonly node?: ClusterNode;
  /** Where a tunnel's visitors arrive. */
  readonly tunnelPort?: Listener;
}

/** How long clients get to take their last messages before their connections are cut. */
const DRAIN_MS = 300;
/** A whole school reconnects at once. */
const CONNECTION_BACKLOG = 4096;

/** Builds the parts, connects them, and listens. */
export async function startApp(
  config: Config,
  { database, clock, log, node, tunnelPort }: AppDependencies,
): Promise<App> {
  const metrics = new Metrics();
  const storage = new Storage(new Journal(database), clock, log);
  const pacer = new Pacer(log);
  const io = createSocketServer(config, pacer);
  const rooms = new Rooms({ storage, clock, log, metrics, broadcast, random: secureRandom, ownership: node });
  const access = new RoomAccess(rooms, clock);
  const expiry = new Expiry(rooms, storage, clock, config.keepDays);

  let isLeaving = false;
  function unreadiness(): RefusalError | undefined {
    if (isLeaving) return RESTARTING;
    return storage.healthy && node?.healthy !== false ? undefined : STORAGE_UNAVAILABLE;
  }
  const addresses = (): Addresses => addressesOf(bound);
  const server: Server = createServer(
    createHttpApp({ config, access, rooms, storage, metrics, addresses, unreadiness }, log),
  );
  io.attach(server);
  acceptSockets(io, config, { access, clock, log, metrics, pacer });
  async function findRoute(code: string): Promise<Route> {
    if (rooms.isLive(code)) return 'here';
    // With the database away no one can say, and this node's own answer tells the client so.
    const address = await storage.use(async () => node?.otherOwner(code)).catch(() => undefined);
    return address ? { address } : isLeaving ? 'onward' : 'here';
  }
  if (node) forwardToOwners(server, findRoute);
  servePrefix(server, config.publicUrl?.pathname ?? '/');
  const connections = trackConnections(server);

  try {
    await once(server.listen({ port: config.port, host: config.host, backlog: CONNECTION_BACKLOG }), 'listening');
  } catch (error) {
    await Promise.all([node?.leave(), storage.close()]);
    throw new StartupError(explainListenError(error, config), { cause: error });
  }
  const bound = boundAddress(server);
  if (tunnelPort) serveTunnel(server, tunnelPort);
  const { local, network } = addresses();
  await node?.join(config.nodeAddress ?? (network[0] ?? local).replace('http://', ''));
  metrics.watch({ connections: () => io.engine.clientsCount, rooms: () => rooms.liveCount });
  expiry.start();

  async function leave(): Promise<void> {
    if (isLeaving || !(await node?.hasCompany())) return;
    isLeaving = true;
    await handOver(rooms);
  }

  async function drain(): Promise<void> {
    // Those who come now are turned away at once, and a balancer takes them to another node.
    server.close();
    await expiry.stop();
    await rooms.close(async () => node?.leave());
    // Closing socket.io discards what it has yet to write, which is the word that we are restarting.
    for (let waited = 0; io.engine.clientsCount > 0 && waited < DRAIN_MS; waited += 10) await delay(10);
    const closed = io.close();
    for (const connection of connections) connection.destroy();
    await closed;
    await storage.close();
  }

  let closing: Promise<void> | undefined;
  return {
    get addresses(): Addresses {
      return addresses();
    },
    rooms,
    handOver: leave,
    close: () => (closing ??= drain()),
  };
}

/** Node forgets a connection once it is a WebSocket, and one whose peer has vanished would hold up the exit. */
function trackConnections(server: Server): ReadonlySet<Socket> {
  const connections = new Set<Socket>();
  server.on('connection', (socket) => {
    connections.add(socket);
    socket.on('close', () => connections.delete(socket));
  });
  return connections;
}

function explainListenError(error: unknown, { port, host }: Config): string {
  const code = error instanceof Error && 'code' in error ? error.code : error;
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
  if (code === 'EACCES') return `Port ${port} needs more privileges than this user has. Choose another with --port.`;
  return `Cannot listen on ${host ?? 'this machine'}, port ${port} (${code}). Check --host.`;
}
