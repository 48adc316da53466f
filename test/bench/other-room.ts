// A small room beside a hall. It has a process of its own, so that the hall's crowd does not slow it.
import { setTimeout as pause } from 'node:timers/promises';
import { createRoom } from '../../client/sdk/index.ts';

const room = await createRoom(process.argv[2]);
let longestMs = 0;
process.on('message', () => process.send(longestMs));
process.send('ready');
for (;;) {
  const began = performance.now();
  await room.setLocked(!room.state.locked);
  longestMs = Math.max(longestMs, performance.now() - began);
  await pause(50);
}
