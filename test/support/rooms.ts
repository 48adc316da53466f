import { onTestFinished } from 'vitest';
import { createRoom, joinRoom, type Room, watchRoom } from '../../client/sdk/index.ts';
import { solverFor } from '../../shared/index.ts';
import { SkippingClock } from './clock.ts';
import { eventually } from './processes.ts';
import { startTestServer } from './server.ts';

export { eventually };

/** Closes the room when the test ends. */
export async function kept(entering: Promise<Room>) {
  const room = await entering;
  onTestFinished(() => room.close());
  return room;
}

/** A server for one test, with a clock that the test can put forward, and ways into its rooms. */
export async function setUp(options: Parameters<typeof startTestServer>[0] = {}) {
  const clock = new SkippingClock();
  const server = await startTestServer({ clock, ...options });
  onTestFinished(() => server.close());
  const { url } = server;
  const entered: Room[] = [];
  const keep = async (entering: Promise<Room>) => {
    const room = await kept(entering);
    entered.push(room);
    return room;
  };

  /** Puts the server's clock forward, and waits until the connected clients have noticed. */
  async function skip(ms: number) {
    clock.skip(ms);
    const connected = entered.filter((room) => room.connection === 'connected');
    for (const room of connected) room.checkConnection();
    await eventually(() =>
      connected.every((room) => room.connection !== 'connected' || Math.abs(room.serverNow() - clock.now()) < 250),
    );
  }

  return {
    server,
    url,
    clock,
    skip,
    keep,
    create: (options?: Parameters<typeof createRoom>[1]) => keep(createRoom(url, options)),
    join: (code: string, options?: Parameters<typeof joinRoom>[2]) => keep(joinRoom(url, code, options)),
    watch: (code: string, options?: Parameters<typeof watchRoom>[2]) => keep(watchRoom(url, code, options)),
    /** Starts a round, and skips its countdown. */
    async begin(host: Room, ...args: Parameters<Room['start']>) {
      await host.start(...args);
      await skip(3000);
      const here = entered.filter((room) => room.code === host.code && room.connection === 'connected');
      const id = host.state.round?.id;
      await Promise.all(
        here.map((room) => room.until(({ round }) => round?.id === id && round?.stage !== 'countdown')),
      );
    },
  };
}

export const playerIn = (room: Room, id = room.playerId) => room.state.players.find((player) => player.id === id);
export const seatIn = (room: Room, id = room.playerId) => playerIn(room, id)?.seat;
export const results = (room: Room) => room.until(({ round }) => round?.stage === 'results');

/** The best moves from where the player stands. */
export async function bestMoves(room: Room) {
  const { round } = room.state;
  if (!round || !room.position) throw new Error('This player has no board.');
  return [...(await solverFor({ ...round.puzzle, start: room.position })).moves()];
}

/** Makes the best moves, all or the first few, at once. */
export async function play(room: Room, count?: number) {
  await Promise.all((await bestMoves(room)).slice(0, count).map((move) => room.move(...move)));
}
