import { setTimeout as pause } from 'node:timers/promises';
import { RefusalError, type Room } from '../../sdk/index.ts';
import type { RoomLink } from '../input.ts';
import { drawRoom } from '../views/frame.ts';
import { Controls } from './controls.ts';
import { FullScreen } from './full-screen.ts';

/** For clocks and solver runs, which change without news from the server. */
const TICK_MS = 100;
const PARTING_MS = 2000;
const SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];

/** Shows the room until the user quits or a signal comes. Rejects if the server ends the stay. */
export async function stayIn(room: Room, link: RoomLink): Promise<void> {
  const signal = await show(room, link).finally(() => depart(room));
  // Whoever sent the signal expects to see the process end by it.
  if (signal) process.kill(process.pid, signal);
}

async function show(room: Room, link: RoomLink): Promise<NodeJS.Signals | undefined> {
  let end: (signal?: NodeJS.Signals) => void = () => {};
  const ended = new Promise<NodeJS.Signals | undefined>((resolve) => {
    end = resolve;
  });
  // They stay on while the seat is given up: a closing terminal sends SIGHUP twice.
  for (const signal of SIGNALS) process.on(signal, end);

  let isDue = false;
  const redraw = (): void => {
    if (isDue) return;
    isDue = true;
    setImmediate(() => {
      isDue = false;
      screen.draw(drawRoom({ room, link: link.url, ...controls.status() }, screen.size));
    });
  };
  const controls = new Controls(room, { changed: redraw, quit: () => end() });
  const screen = new FullScreen({ key: (name) => controls.press(name), cleared: redraw, interrupted: () => end() });
  const ticker = setInterval(redraw, TICK_MS);
  room.subscribe(redraw);
  try {
    return await Promise.race([ended, room.until(() => false).then(() => undefined)]);
  } finally {
    clearInterval(ticker);
    screen.close();
  }
}

/** The seat's token ends with this process, so a kept seat would only make the others wait. */
async function depart(room: Room): Promise<void> {
  try {
    // A connection that is being mended may be back in a moment, but a server that is gone must not hold the user.
    if (room.connection === 'connected') await room.leave();
    else if (room.connection === 'reconnecting')
      await Promise.race([room.leave(), pause(PARTING_MS, undefined, { ref: false })]);
  } catch (error) {
    if (!(error instanceof RefusalError)) throw error;
  } finally {
    room.close();
    for (const signal of SIGNALS) process.removeAllListeners(signal);
  }
}
