// A node that is stopping lets its rooms go one by one. All at once, their players would queue at the other nodes.
import { setTimeout as delay } from 'node:timers/promises';
import type { Rooms } from '../rooms/rooms.ts';

/** About twice what a connection costs a node that has only just started. */
const MS_PER_CONNECTION = 10;
/** Within the 30 s that container platforms commonly allow. A fuller node goes faster. */
const LONGEST_MS = 20_000;

/** Each room plays on here until its turn. */
export async function handOver(rooms: Rooms): Promise<void> {
  const connections = rooms.stopLoading();
  const total = [...connections.values()].reduce((sum, count) => sum + count, 0);
  const msEach = Math.min(MS_PER_CONNECTION, LONGEST_MS / Math.max(1, total));
  let nextAt = performance.now();
  for (const [code, count] of connections) {
    if (nextAt > performance.now()) await delay(nextAt - performance.now());
    rooms.letGo(code);
    nextAt += count * msEach;
  }
}
