// Stands in for socket.io. As over TCP, a connection keeps its order, and once it drops a message it drops the rest.
import type { FakeTime } from './time.ts';

/** One end of a connection, with as much of a socket's interface as the server and the client core use. */
class End {
  readonly conn = { on() {}, transport: {} };
  readonly io = { engine: { on: (event, listener) => this.on(event, listener) } };
  readonly handshake = { auth: undefined };
  readonly #listeners = new Map<string, ((...args) => void)[]>();
  readonly #time: FakeTime;
  #lastArrival = 0;
  other: End;
  connected = false;
  isSilent = false;
  isClosed = false;
  delays: readonly number[];
  onSend: (args: unknown[], text: string) => number = () => 1;

  constructor(time: FakeTime, delays: readonly number[]) {
    this.#time = time;
    this.delays = delays;
  }

  on(event: string, listener) {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
    return this;
  }

  onAny = (listener) => this.on('any', listener);
  offAny = () => this;

  off() {
    this.#listeners.clear();
    return this;
  }

  fire(event: string, ...args) {
    for (const listener of this.#listeners.get(event) ?? []) listener(...args);
  }

  emit(...args) {
    let acknowledge = typeof args.at(-1) === 'function' ? args.pop() : undefined;
    const text = JSON.stringify(args);
    const answer = (value) => {
      const answerText = JSON.stringify(value);
      this.other.onSend(['answer', value, ...args], answerText);
      this.other.carry(() => {
        acknowledge?.(JSON.parse(answerText));
        acknowledge = undefined;
      });
    };
    const extra = acknowledge ? [answer] : [];
    for (let copies = this.onSend(args, text); copies > 0; copies--) {
      this.carry(() => {
        this.other.fire('data', text);
        this.other.fire('any', ...JSON.parse(text), ...extra);
      });
    }
  }

  carry(deliver: () => void) {
    if (this.isSilent || this.isClosed) return;
    const time = this.#time;
    this.#lastArrival = Math.max(this.#lastArrival, time.now() + time.pick(this.delays));
    time.after(this.#lastArrival - time.now(), () => !this.other.isClosed && deliver());
  }

  disconnect() {
    this.carry(() => this.other.close());
    this.close();
    return this;
  }

  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    this.connected = false;
    this.fire('disconnect');
  }
}

/** The server's pings find a dead connection in about this long. */
const PING_TIMEOUT_MS = 25_000;
const DELAYS = [[1], [1, 5, 20], [20, 60, 150], [5, 5, 5, 700]];

export class FakeNetwork {
  readonly #time: FakeTime;
  readonly #clients: End[] = [];
  /** Undefined while the server is down. */
  accept: ((socket: End) => void) | undefined;
  /** Whether messages are delayed and doubled. */
  isRough = true;

  constructor(time: FakeTime) {
    this.#time = time;
  }

  get open() {
    return this.#clients.filter((end) => !end.isClosed || !end.other.isClosed);
  }

  dial(onOpen: (socket: End) => void, onFail: () => void) {
    const time = this.#time;
    return time.after(time.pick([1, 20, 150]), () => {
      const delays = this.isRough ? time.pick(DELAYS) : [1];
      const { accept } = this;
      if (!accept) return onFail();
      const [client, server] = [new End(time, delays), new End(time, delays)];
      [client.other, server.other] = [server, client];
      client.onSend = ([event]) => (this.isRough && event !== 'time' && time.chance(15) ? 2 : 1);
      client.connect = () =>
        client.carry(() => {
          server.handshake.auth = JSON.parse(JSON.stringify(client.auth));
          server.carry(() => {
            client.connected = true;
            client.fire('connect');
          });
          accept(server);
        });
      this.#clients.push(client);
      onOpen(client);
    });
  }

  cut(client: End) {
    client.close();
    client.other.close();
  }

  silence(client: End, direction: 'up' | 'down' | 'both') {
    client.isSilent ||= direction !== 'down';
    client.other.isSilent ||= direction !== 'up';
    this.#time.after(PING_TIMEOUT_MS, () => client.other.close());
  }

  /** Ends every connection that has lost a message, and makes the rest quick. */
  mend() {
    this.isRough = false;
    for (const client of this.open) {
      if (client.isSilent || client.other.isSilent) this.cut(client);
      client.delays = client.other.delays = [1];
    }
  }
}
