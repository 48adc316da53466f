import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

/** Each sample wakes the process. */
const DELAY_SAMPLE_MS = 100;

/** Made once, because its monitors cannot be stopped. */
let processRegistry: Registry | undefined;

function processMetrics(): Registry {
  if (processRegistry) return processRegistry;
  const register = new Registry();
  collectDefaultMetrics({ register, eventLoopMonitoringPrecision: DELAY_SAMPLE_MS });
  new Gauge({
    name: 'hanoi_event_loop_delay_seconds',
    help: 'The 99th percentile since the last scrape.',
    registers: [register],
    async collect(): Promise<void> {
      // The library reports the whole gap between samples.
      const [gap] = (await register.getSingleMetric('nodejs_eventloop_lag_p99_seconds')?.get())?.values ?? [];
      if (gap) this.set(Math.max(0, gap.value - DELAY_SAMPLE_MS / 1000));
    },
  });
  processRegistry = register;
  return register;
}

/** What an operator watches. No label holds anything that a user chose. */
export class Metrics {
  readonly registry = Registry.merge([processMetrics()]);
  readonly #registers = [this.registry];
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

  watch({ connections, rooms }: Record<'connections' | 'rooms', () => number>): void {
    for (const [name, help, read] of [
      ['hanoi_connections', 'Open sockets.', connections],
      ['hanoi_rooms', 'Rooms in memory.', rooms],
    ] as const) {
      const gauge: Gauge = new Gauge({ name, help, registers: this.#registers, collect: () => gauge.set(read()) });
    }
  }
}
