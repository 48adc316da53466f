// Writing a large state to hundreds of sockets takes seconds, so it is spread over many turns of the event loop.
import type { Logger } from 'pino';

export interface Delivery {
  /** About how many it writes. */
  readonly bytes: number;
  send(): void;
}

interface Queue {
  readonly deliveries: Delivery[];
  bytes: number;
}

const BYTES_PER_TURN = 1024 * 1024;
const MS_PER_TURN = 8;
/** Most of a handshake's work comes after its step has returned, where no clock here would see it. */
const ADMISSIONS_PER_TURN = 10;

/** Holds a queue for each connection that has one. The shortest go first, so a small room never waits for a large one. */
export class Pacer {
  readonly #queues = new Map<object, Queue>();
  readonly #admissions: (() => void)[] = [];
  readonly #log: Logger;
  #nextTurn: NodeJS.Immediate | undefined;

  constructor(log: Logger) {
    this.#log = log;
  }

  isHolding(connection: object): boolean {
    return this.#queues.has(connection);
  }

  add(connection: object, delivery: Delivery): void {
    const queue = this.#queues.get(connection) ?? { deliveries: [], bytes: 0 };
    queue.deliveries.push(delivery);
    queue.bytes += delivery.bytes;
    this.#queues.set(connection, queue);
    this.#nextTurn ??= setImmediate(() => this.#takeTurn());
  }

  /** Runs a step of a handshake soon, so that a hall that arrives all at once is let in a few at a time. */
  admit(step: () => void): void {
    this.#admissions.push(step);
    this.#nextTurn ??= setImmediate(() => this.#takeTurn());
  }

  forget(connection: object): void {
    this.#queues.delete(connection);
  }

  /** Sends what it holds now, if that is no more than so many bytes, and otherwise forgets it. */
  release(connection: object, mostBytes: number): void {
    const queue = this.#queues.get(connection);
    this.forget(connection);
    if (queue && queue.bytes <= mostBytes) for (const { send } of queue.deliveries.splice(0)) this.#run(send);
  }

  #takeTurn(): void {
    const stopAt = performance.now() + MS_PER_TURN;
    let bytes = 0;
    const hasRoom = (): boolean => bytes === 0 || (bytes < BYTES_PER_TURN && performance.now() < stopAt);
    for (const step of this.#admissions.splice(0, ADMISSIONS_PER_TURN)) this.#run(step);
    for (const [connection, queue] of [...this.#queues].sort(([, a], [, b]) => a.bytes - b.bytes)) {
      for (let next = queue.deliveries[0]; next && hasRoom(); next = queue.deliveries[0]) {
        queue.deliveries.shift();
        queue.bytes -= next.bytes;
        // A delivery whose size is not known still takes time.
        bytes += Math.max(1, next.bytes);
        this.#run(next.send);
      }
      if (queue.deliveries.length > 0) break;
      this.#queues.delete(connection);
    }
    const isDone = this.#queues.size === 0 && this.#admissions.length === 0;
    this.#nextTurn = isDone ? undefined : setImmediate(() => this.#takeTurn());
  }

  /** A client that misses a message notices by the next one's version, and reconnects. */
  #run(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.#log.error({ err: error }, 'a paced message failed');
    }
  }
}
