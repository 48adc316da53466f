// Writing a large state to hundreds of sockets takes seconds, so it is spread over many turns of the event loop.

export interface Delivery {
  /** About how many it writes. */
  readonly bytes: number;
  send(): void;
}

const BYTES_PER_TURN = 1024 * 1024;
const MS_PER_TURN = 8;

/** Holds a queue of deliveries for each connection that has any. The smallest go first, so a small room never waits for a large one. */
export class Pacer {
  readonly #queues = new Map<object, Delivery[]>();

  isHolding(connection: object): boolean {
    return this.#queues.has(connection);
  }

  add(connection: object, delivery: Delivery): void {
    if (this.#queues.size === 0) setImmediate(() => this.#takeTurn());
    const queue = this.#queues.get(connection);
    if (queue) queue.push(delivery);
    else this.#queues.set(connection, [delivery]);
  }

  /** Its queue is left to empty itself at the next turn. */
  drop(connection: object): void {
    this.#queues.get(connection)?.splice(0);
  }

  #takeTurn(): void {
    const stopAt = performance.now() + MS_PER_TURN;
    let bytes = 0;
    const hasTime = (): boolean => bytes < BYTES_PER_TURN && performance.now() < stopAt;
    const nextBytes = ([, [next]]: [object, Delivery[]]): number => next?.bytes ?? 0;
    for (const [connection, queue] of [...this.#queues].sort((a, b) => nextBytes(a) - nextBytes(b))) {
      for (let next = queue[0]; next && (bytes === 0 || hasTime()); next = queue[0]) {
        queue.shift();
        next.send();
        bytes += next.bytes + 1;
      }
      if (queue.length === 0) this.#queues.delete(connection);
    }
    if (this.#queues.size > 0) setImmediate(() => this.#takeTurn());
  }
}
