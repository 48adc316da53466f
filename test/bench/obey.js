// Loaded into a server, so that a benchmark can put its clock forward, collect its garbage, and ask for its longest turn.
import { monitorEventLoopDelay } from 'node:perf_hooks';

const { now } = Date;
let aheadMs = 0;
let delays;
Date.now = () => now() + aheadMs;
process.on('message', (order) => {
  const longestMs = delays ? delays.max / 1e6 : 0;
  if (order === 'collect') gc();
  else if (order === 'turns') {
    delays?.disable();
    delays = monitorEventLoopDelay({ resolution: 1 });
    delays.enable();
  } else aheadMs += order;
  process.send(longestMs);
});
