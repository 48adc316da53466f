// A room at its limits, and at a tenth of them: its largest messages, and a slow phone's share of them.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import pMap from 'p-map';
import { createRoom, joinRoom, type Room, watchRoom } from '../../client/sdk/index.ts';
import { makePuzzle, solverFor } from '../../shared/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { formatMove } from '../../shared/puzzle/notation.ts';
import { start } from '../support/processes.ts';
import { startThrottle } from '../support/throttle.ts';
import { OBEDIENT, serve, tell } from './contenders.ts';
import { openSocketIo } from './peers/clients.js';
import { type Figure, median, repeated, reportParts } from './report.ts';

const SIZES = [500, 50];
const LEAN = ['lean'] as const;

/** A server, and a room in it whose crowd is on bare sockets that parse nothing. */
async function inHall<Value>(supports: readonly 'lean'[], kind: 'race' | 'class', use: (hall) => Promise<Value>) {
  const server = await serve(OBEDIENT);
  const host = await createRoom(server.url, { kind, supports: LEAN });
  const rooms: Room[] = [host];
  const crowd = [];
  const bytesRead = () => crowd.map(({ socket }) => socket._socket.bytesRead);
  const total = () => bytesRead().reduce((sum, bytes) => sum + bytes, 0);

  async function settle() {
    for (let before = -1; before !== total(); await pause(700)) before = total();
  }
  async function enter(count: number, seat: () => object = () => ({ token: randomUUID(), seatIfNew: true })) {
    const auth = () => ({ protocol: 1, code: host.code, supports, ...seat() });
    const entered = await Promise.all(Array.from({ length: count }, () => openSocketIo(server.url, auth(), {})));
    crowd.push(...entered);
    await settle();
    return entered;
  }
  /** Each racer makes all of the best moves but the last, for which it returns a function. */
  async function nearlyFinish(racers, disks: number) {
    const puzzle = makePuzzle({ disks });
    const moves = [...(await solverFor(puzzle)).moves()];
    await host.start(puzzle);
    await tell(server, 600_000);
    await host.setReady(false);
    const { round } = await host.until((state) => state.round.stage === 'playing');
    const send = (first: number, last: number) => {
      const text = moves.slice(first, last).map(formatMove).join(' ');
      for (const racer of racers) racer.emit('moves', round.id, first + 1, text, 0);
    };
    for (let first = 0; first < moves.length - 1; first += LIMITS.movesPerMessage) {
      send(first, Math.min(first + LIMITS.movesPerMessage, moves.length - 1));
      await settle();
    }
    return { moves, finish: () => send(moves.length - 1, moves.length) };
  }
  /** The most bytes that anyone got, the server's longest turn, and the longest that another room waited. */
  async function during(work: () => Promise<unknown>) {
    const other = start(process.execPath, ['--import', 'tsx', join(import.meta.dirname, 'other-room.ts'), server.url], {
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    await once(other.child, 'message');
    const before = bytesRead();
    await tell(server, 'turns');
    await work();
    await settle();
    other.child.send('stop');
    const [otherMs] = await once(other.child, 'message');
    await other.stop();
    const bytes = bytesRead().map((read, index) => read - (before[index] ?? 0));
    const dropped = crowd.filter(({ socket }) => socket.readyState !== socket.OPEN).length;
    return { bytes, turnMs: await tell(server, 'turns'), otherMs, dropped };
  }

  try {
    return await use({ url: server.url, host, rooms, enter, nearlyFinish, during });
  } finally {
    for (const room of rooms) room.close();
    for (const { socket } of crowd) socket.terminate();
    await server.stop();
  }
}

async function timed(work: () => Promise<unknown>) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

const ms = (name: string, value: number, atMost?: number): Figure => ({ name, value, unit: 'ms', atMost });
const viewersFor = (size: number) => (size * 3) / 5;

const results = (size: number, supports: readonly 'lean'[]) =>
  inHall(supports, 'race', async ({ host, enter, nearlyFinish, during }) => {
    const isLean = supports.length > 0;
    const name = `${size} racers, ${isLean ? 'lean' : 'not lean'}`;
    let racers = [];
    const joining = await during(async () => (racers = await enter(size - 1)));
    const { finish } = await nearlyFinish(racers, 10);
    await enter(viewersFor(size), () => ({}));
    // The others would be sent gigabytes twice over.
    const finishing = isLean && (await during(async () => finish()));
    const { bytes, turnMs, otherMs, dropped } = await during(() => host.end());
    return [
      ms(`${name}: longest turn while all join at once`, joining.turnMs, isLean ? 50 : undefined),
      ...(finishing ? [ms(`${name}: longest turn while all finish at once`, finishing.turnMs)] : []),
      {
        name: `${name}: results of 10 disks`,
        value: Math.max(...bytes) / 1000,
        unit: 'KB each',
        atMost: isLean ? 150 : undefined,
      },
      ms(`${name}: longest turn for the results`, turnMs, isLean ? 50 : undefined),
      ms(`${name}: another room's longest wait meanwhile`, otherMs),
      { name: `${name}: connections dropped`, value: dropped, unit: '', atMost: 0 },
    ];
  });

const slowLink = (size: number, supports: readonly 'lean'[]) =>
  inHall(supports, 'race', async ({ url, host, rooms, enter, nearlyFinish }) => {
    const isLean = supports.length > 0;
    const name = `${size} racers, ${isLean ? 'lean' : 'not lean'}, 1.6 Mbit/s`;
    const [link, viewersLink] = [await startThrottle(url), await startThrottle(url)];
    const racer = await joinRoom(link.url, host.code, { supports });
    rooms.push(racer);
    const { moves } = await nearlyFinish(await enter(size - 2), 8);
    await enter(viewersFor(size), () => ({}));
    await Promise.all(moves.slice(0, -1).map((move) => racer.move(...move)));
    const finishMs = await timed(() => racer.move(...moves.at(-1)));
    await racer.until(({ players }) => players[0].seat.position);
    const viewerMs = await timed(async () => rooms.push(await watchRoom(viewersLink.url, host.code, { supports })));
    link.cut();
    await racer.until(() => racer.connection === 'reconnecting');
    const backMs = await timed(() => racer.until(() => racer.connection === 'connected'));
    for (const each of [link, viewersLink]) each.close();
    return [
      ms(`${name}: a finishing move confirmed`, finishMs, 500),
      ms(`${name}: a viewer gets in`, viewerMs, isLean ? 1500 : undefined),
      ms(`${name}: a finisher reconnects`, backMs, isLean ? 1500 : undefined),
    ];
  });

/** All that the pupils, the desk and the projector are sent for ten steps of a lesson and a vote of five seconds. */
const lessonBytes = (size: number) =>
  inHall(LEAN, 'class', async ({ host, enter, during }) => {
    const pupils = await enter(size);
    await enter(1, () => ({}));
    // The host's own connection is not counted, so another takes the desk.
    const [desk] = await enter(1, () => ({ token: host.token }));
    const command = (sent: object) => {
      desk.emit('command', sent);
      return pause(500);
    };
    const { bytes } = await during(async () => {
      await command({ type: 'present', puzzle: { disks: 4 }, lesson: 'python' });
      for (let step = 1; step <= 10; step++) await command({ type: 'playback', step: `${step}` });
      await command({ type: 'open-vote', number: 1 });
      await Promise.all(
        pupils.map(async (pupil, index) => {
          await pause((5000 * index) / size);
          pupil.emit('command', { type: 'vote', number: 1, move: [0, 1] });
        }),
      );
      await command({ type: 'reveal-vote', number: 1 });
      await command({ type: 'close-vote', number: 1 });
    });
    const { players } = await host.report();
    if (players.some(({ votesCast }) => votesCast !== 1)) throw new Error('Some votes were not counted.');
    return bytes.reduce((sum, each) => sum + each);
  });

/** Every pupil solves every task and goes. The room has left memory by the time that the teacher comes back. */
const homework = (size: number) =>
  inHall(LEAN, 'class', async ({ url, host, rooms, during }) => {
    const supports = ['lean', 'assignments'] as const;
    const puzzle = makePuzzle({ disks: 4 });
    const moves = [...(await solverFor(puzzle)).moves()];
    await host.assign(Array(LIMITS.tasksPerAssignment).fill({ puzzle }));
    const { code, token } = host;
    host.close();
    async function work() {
      const pupil = await joinRoom(url, code, { supports });
      for (let task = 0; task < LIMITS.tasksPerAssignment; task++) {
        await pupil.begin(task);
        await Promise.all(moves.map((move) => pupil.move(...move)));
      }
      pupil.close();
    }
    await pMap(Array(size).keys(), work, { concurrency: 100 });
    await pause(11_000);
    let [deskMs, reportMs] = [0, 0];
    const { turnMs, otherMs } = await during(async () => {
      deskMs = await timed(async () => rooms.push(await joinRoom(url, code, { token, supports })));
      reportMs = await timed(() => rooms.at(-1).report());
    });
    const name = `homework, ${size} pupils and 20 tasks`;
    return [
      ms(`${name}: the desk has its state`, deskMs, 1000),
      ms(`${name}: the report arrives`, reportMs, 1000),
      ms(`${name}: longest turn`, turnMs, 50),
      ms(`${name}: another room's longest wait meanwhile`, otherMs),
    ];
  });

async function forEachHall(measure: (size: number, supports: readonly 'lean'[]) => Promise<Figure[]>) {
  const figures: Figure[] = [];
  for (const supports of [LEAN, []])
    for (const size of SIZES) {
      // A longest turn is noisy, so it is the median of three. The other halls take minutes, and have no such target.
      const run = () => measure(size, supports);
      const runs = measure === results && supports === LEAN ? await repeated(run) : [await run()];
      figures.push(
        ...runs[0].map((figure, index) => ({ ...figure, value: median(runs.map((each) => each[index].value)) })),
      );
    }
  return figures;
}

await reportParts({
  results: () => forEachHall(results),
  slow: () => forEachHall(slowLink),
  homework: () => homework(SIZES[0]),
  async lesson() {
    const [large, small] = [await lessonBytes(SIZES[0]), await lessonBytes(SIZES[1])];
    return [
      { name: 'a lesson and a vote for 500 pupils', value: large / 1e6, unit: 'MB' },
      { name: 'the same ÷ for 50', value: large / small, unit: '×', atMost: 15 },
    ];
  },
});
