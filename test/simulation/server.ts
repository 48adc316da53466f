import { Connection } from '../../server/gateway/connection.ts';
import { Pacer } from '../../server/gateway/pacer.ts';
import { Rooms } from '../../server/rooms/rooms.ts';
import { Storage } from '../../server/storage/storage.ts';
import type { Checks } from './checks.ts';
import type { FakeNetwork } from './network.ts';
import type { FakeStore } from './store.ts';
import type { FakeTime } from './time.ts';

const ignored = { inc() {}, observe() {} };
const metrics = { moves: ignored, refusals: ignored, commitSeconds: ignored };

/** The real gateway, rooms and ticks, over the fake network and store. */
export function startServer(time: FakeTime, network: FakeNetwork, store: FakeStore, checks: Checks) {
  let isAlive = true;
  const clock = { now: time.now, after: (ms, callback) => time.after(ms, () => isAlive && callback()) };
  const error = ({ err }, message) => err?.message !== 'injected' && checks.fail(`${message}: ${err?.stack}`);
  const log = { info() {}, warn() {}, error };
  const storage = new Storage(store.journalFor(clock), clock, log);
  const broadcast = (peers, message) => {
    for (const peer of peers) peer.send(message);
  };
  const rooms = new Rooms({ storage, clock, log, metrics, broadcast, random: time.random });

  async function open(_address, code) {
    const live = await rooms.open(code);
    return {
      join: live.join.bind(live),
      watch: live.watch.bind(live),
      exit: live.exit.bind(live),
      move: live.move.bind(live),
      logs: live.logs.bind(live),
      command: (peer, command, reply) => live.command(peer, checks.watched(command), reply),
    };
  }
  network.accept = (socket) => {
    socket.onSend = (args, text) => {
      checks.sent(socket.handshake.auth, args, text);
      return 1;
    };
    new Connection(socket, 'address', { access: { open }, clock, log, metrics, pacer: new Pacer(log) });
  };

  function kill() {
    isAlive = false;
    network.accept = undefined;
    for (const client of network.open) network.cut(client);
  }
  return { rooms, kill, stop: () => rooms.close().then(kill) };
}
