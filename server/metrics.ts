import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export interface Readings {
  connections(): number;
  rooms(): number;
}

/** Each sample wakes the process. */
const DELAY_RESOLUTION_MS = 100;

/** What an operator watches. No label holds anything that a user chose. */
export class Metrics {
  readonly registry = new Registry();
  readonly #registers = [this.registry];
  readonly #delay = monitorEventLoopDelay({ resolution: DELAY_RESOLUTION_MS });
  readonly moves = new Counter({ name: 'hanoi_moves_total', help: 'Moves stored.', registers: this.#registers });
  readonly refusals = new Counter({
    name: 'hanoi_refusals_total',
    help: 'Refusals sent.',
    labelNames: ['code'],
    registers: this.#registers,
  });
  readonly commitSeconds = new Histogram({
    name: 'hanoi_commit_seconds',
    help: "The time taken to store one tick's changes.",
    buckets: [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 1],
    registers: this.#registers,
  });

  start({ connections, rooms }: Readings): void {
    this.#delay.enable();
    this.#gauge('hanoi_connections', 'Open sockets.', connections);
    this.#gauge('hanoi_rooms', 'Rooms in memory.', rooms);
    this.#gauge('hanoi_event_loop_delay_seconds', 'The 99th percentile since the last scrape.', () => {
      // The monitor measures the whole gap between its own ticks.
      const seconds = Math.max(0, this.#delay.percentile(99) / 1e9 - DELAY_RESOLUTION_MS / 1000);
      this.#delay.reset();
      return seconds;
    });
    this.#gauge('process_resident_memory_bytes', 'Memory in use.', process.memoryUsage.rss);
    new Counter({
      name: 'process_cpu_seconds_total',
      help: 'User and system time.',
      registers: this.#registers,
      collect(): void {
        const { user, system } = process.cpuUsage();
        this.reset();
        this.inc((user + system) / 1e6);
      },
    });
  }

  stop(): void {
    this.#delay.disable();
  }

  #gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name,
      help,
      registers: this.#registers,
      collect(): void {
        this.set(read());
      },
    });
  }
}
