// The players and viewers of one contender. It is told when to begin, so that two loads can run side by side.
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { CLIENTS } from './clients.js';
import { solution } from './game.js';

const { client, url, rooms, readers, movesPerSecond, ...shape } = JSON.parse(process.argv[2]);
const { open, movesShownToRivals } = CLIENTS[client];
/** Played fast and thrown away first, since a server's compiler is still at work a minute into a light load. */
const WARM_UP = { rooms: movesPerSecond > 0 ? 20 : 0, players: 4, viewers: 1, movesPerSecond: 30, ms: 4000 };

/** The window of measurement that is open. */
let tally;
let roomCount = 0;

async function fill({ players, viewers }) {
  const room = { ...(await open(url, roomCount++)), seats: [], sockets: [] };
  const reading = { players: 0, viewers: 0 };
  const listener = (own) => (seat, count) => {
    const { at, delays } = room.seats[seat].made[count];
    if (own !== undefined && own !== seat && movesShownToRivals?.has(count) === false) return;
    delays?.[own === undefined ? 'viewersMs' : own === seat ? 'ownMs' : 'rivalsMs'].push(performance.now() - at);
  };
  // Reading everything at every client would make the load, and not the server, the slow part.
  const reads = (index, of) => index % Math.ceil(of / readers) === 0;
  for (let index = 0; index < players; index++) {
    const hear = reads(index, players) ? listener(index) : undefined;
    reading.players += Number(Boolean(hear));
    const seat = { made: [{}], reads: Boolean(hear), reading };
    room.seats.push(seat);
    Object.assign(seat, await room.enter(true, hear));
    room.sockets.push(seat.tcp);
  }
  for (let first = 0; first < viewers; first += 100) {
    const batch = Array.from({ length: Math.min(100, viewers - first) }, async (_, offset) => {
      const hear = reads(first + offset, viewers) ? listener(undefined) : undefined;
      reading.viewers += Number(Boolean(hear));
      room.sockets.push((await room.enter(false, hear)).tcp);
    });
    await Promise.all(batch);
  }
  await room.everyoneIn?.();
  return room;
}

async function fillMany(count, ofShape) {
  const filled = [];
  let begun = 0;
  await Promise.all(
    Array.from({ length: 20 }, async () => {
      while (begun++ < count) filled.push(await fill(ofShape));
    }),
  );
  return filled;
}

function move(seat) {
  const number = seat.made.push({ at: performance.now(), delays: tally?.delays }) - 1;
  seat.move(number, solution[number - 1]);
  if (!tally) return;
  tally.moves++;
  tally.due +=
    seat.reading.viewers + (movesShownToRivals?.has(number) === false ? Number(seat.reads) : seat.reading.players);
}

/** Each player moves at random intervals: from a fifth of the mean to nearly twice it. */
async function play(inRooms, perSecond, ms) {
  const seats = perSecond > 0 ? inRooms.flatMap((room) => room.seats) : [];
  const gap = () => ((0.2 + 1.6 * Math.random()) * 1000) / perSecond;
  const until = performance.now() + ms;
  for (const seat of seats) seat.nextAt ??= performance.now() + Math.random() * gap();
  for (let now = performance.now(); now < until; now = performance.now()) {
    for (const seat of seats) {
      if (seat.nextAt > now) continue;
      seat.nextAt += gap();
      move(seat);
    }
    await pause(1);
  }
}

const measured = await fillMany(rooms, shape);
const warmUp = await fillMany(WARM_UP.rooms, WARM_UP);
if (movesPerSecond > 0) await Promise.all([...measured, ...warmUp].map((room) => room.start?.()));
process.send('ready');

const [{ windows, windowMs, commands = [] }] = await once(process, 'message');
for (const command of commands) measured[0].command(command);
await play(warmUp, WARM_UP.movesPerSecond, WARM_UP.ms);
await play(measured, movesPerSecond, 1500);

const sockets = measured.flatMap((room) => room.sockets);
const bytesRead = () => sockets.reduce((sum, socket) => sum + socket.bytesRead, 0);
const tallies = [];
process.send('next window');
while (tallies.length < windows) {
  tally = { moves: 0, due: 0, bytes: -bytesRead(), delays: { ownMs: [], rivalsMs: [], viewersMs: [] } };
  tallies.push(tally);
  await play(measured, movesPerSecond, windowMs);
  tally.bytes += bytesRead();
  process.send('next window');
}

const delivered = ({ delays, due }) =>
  due > 0 ? Object.values(delays).reduce((sum, { length }) => sum + length, 0) / due : 1;
for (let waited = 0; waited < 1000 && tallies.some((each) => delivered(each) < 1); waited += 20) await pause(20);
const p99 = (values) => values.sort((a, b) => a - b)[Math.floor(values.length * 0.99)];
process.send(
  tallies.map((each) => ({
    moves: each.moves,
    bytes: each.bytes,
    delivered: Math.min(...tallies.map(delivered)),
    ...Object.fromEntries(Object.entries(each.delays).map(([name, values]) => [name, p99(values)])),
  })),
);
