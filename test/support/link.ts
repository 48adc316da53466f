import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

interface Pair {
  client: Socket;
  server: Socket;
  /** Bytes to the server, and from it, vanish. */
  dead: { up: boolean; down: boolean };
}

/** A network between a client and a loopback server, which can be slow, go dead without a word, or break. */
export async function startLink(target: string, { roundTripMs = 0 } = {}) {
  const pairs = new Set<Pair>();
  let dead = { up: false, down: false };
  let refusing = false;
  let abandoned = 0;

  const listener = createServer({ noDelay: true }, (client) => {
    if (refusing) return client.destroy();
    const server = connect({ host: '127.0.0.1', port: Number(new URL(target).port), noDelay: true });
    const pair = { client, server, dead: { ...dead } };
    pairs.add(pair);
    if (dead.up) client.on('close', () => abandoned++);
    carry(client, server, () => pair.dead.up);
    carry(server, client, () => pair.dead.down);
  });

  function carry(from: Socket, to: Socket, isDead: () => boolean) {
    const later = (step: () => void) => {
      if (isDead()) return;
      if (roundTripMs > 0) setTimeout(step, roundTripMs / 2);
      else step();
    };
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => {});
  }

  function cut() {
    for (const { client, server } of pairs) {
      client.destroy();
      server.destroy();
    }
    pairs.clear();
  }

  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    listener.close();
    cut();
  });

  return {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    /** How many connections were begun while the link was dead, and then called off. */
    abandoned: () => abandoned,
    /** Closes every connection, at both ends. */
    cut,
    /** Like a locked phone: nothing passes, and neither end is told. */
    goDead(directions = { up: true, down: true }) {
      dead = directions;
      for (const pair of pairs) pair.dead = { up: pair.dead.up || dead.up, down: pair.dead.down || dead.down };
    },
    /** A plain outage: every connection fails at once, old and new. */
    refuse() {
      refusing = true;
      cut();
    },
    /** New connections work again. The old ones stay dead, as after a change of network. */
    revive() {
      refusing = false;
      dead = { up: false, down: false };
    },
  };
}
