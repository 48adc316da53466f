// The players and viewers of one contender. It is told when to begin, so that two loads can run side by side.
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { CLIENTS } from './clients.js';
import { solution } from './game.js';

const { client, url, rooms, players, viewers, movesPerSecond, readers } = JSON.parse(process.argv[2]);
const { open, movesShownToRivals } = CLIENTS[client];

const seats = [];
const sockets = [];
const delays = { own: [], rivals: [], viewers: [] };
const due = { own: 0, rivals: 0, viewers: 0 };
const measured = { from: Number.POSITIVE_INFINITY, to: Number.POSITIVE_INFINITY, moves: 0 };

async function fill(number) {
  const room = await open(url, number);
  const here = [];
  const reading = { players: 0, viewers: 0 };
  const listener = (own) => (seat, count) => {
    const madeAt = here[seat].madeAt[count];
    if (madeAt < measured.from || madeAt >= measured.to) return;
    if (own !== undefined && own !== seat && movesShownToRivals?.has(count) === false) return;
    delays[own === undefined ? 'viewers' : own === seat ? 'own' : 'rivals'].push(performance.now() - madeAt);
  };
  // Reading everything at every client would make the load, and not the server, the slow part.
  const reads = (index, of) => index % Math.ceil(of / readers) === 0;
  for (let index = 0; index < players; index++) {
    const hear = reads(index, players) ? listener(index) : undefined;
    reading.players += Number(Boolean(hear));
    const seat = { madeAt: [0], reads: Boolean(hear), reading };
    here.push(seat);
    Object.assign(seat, await room.enter(true, hear));
    sockets.push(seat.tcp);
  }
  for (let first = 0; first < viewers; first += 100) {
    const batch = Array.from({ length: Math.min(100, viewers - first) }, async (_, offset) => {
      const hear = reads(first + offset, viewers) ? listener(undefined) : undefined;
      reading.viewers += Number(Boolean(hear));
      sockets.push((await room.enter(false, hear)).tcp);
    });
    await Promise.all(batch);
  }
  seats.push(...here);
  return room;
}

function move(seat, now) {
  const number = seat.madeAt.push(now) - 1;
  seat.move(number, solution[number - 1]);
  if (now < measured.from) return;
  measured.moves++;
  due.own += Number(seat.reads);
  due.viewers += seat.reading.viewers;
  if (movesShownToRivals?.has(number) !== false) due.rivals += seat.reading.players - Number(seat.reads);
}

/** Each player moves at random intervals: from a fifth of the mean to nearly twice it. */
async function play(until) {
  const gap = () => ((0.2 + 1.6 * Math.random()) * 1000) / movesPerSecond;
  for (const seat of seats) seat.nextAt ??= performance.now() + Math.random() * gap();
  for (let now = performance.now(); now < until; now = performance.now()) {
    for (const seat of movesPerSecond > 0 ? seats : []) {
      if (seat.nextAt > now) continue;
      seat.nextAt += gap();
      move(seat, performance.now());
    }
    await pause(1);
  }
}

const opened = [];
let next = 0;
await Promise.all(
  Array.from({ length: 20 }, async () => {
    while (next < rooms) opened.push(await fill(next++));
  }),
);
if (movesPerSecond > 0) await Promise.all(opened.map((room) => room.start?.()));
process.send('ready');

const [{ warmMs, measureMs, commands = [] }] = await once(process, 'message');
const bytes = () => sockets.reduce((sum, socket) => sum + socket.bytesRead, 0);
for (const command of commands) opened[0].command(command);
await play(performance.now() + warmMs);
const bytesBefore = bytes();
measured.from = performance.now();
process.send('measuring');
await play(measured.from + measureMs);
measured.to = performance.now();
const bytesRead = bytes() - bytesBefore;
process.send('measured');

const total = (counts) => Object.values(counts).reduce((sum, each) => sum + (each.length ?? each), 0);
while (total(delays) < total(due) && performance.now() < measured.to + 1000) await pause(20);
const p99 = (values) => values.sort((a, b) => a - b)[Math.floor(values.length * 0.99)];
process.send({
  moves: measured.moves,
  bytes: bytesRead,
  delivered: total(due) > 0 ? total(delays) / total(due) : 1,
  ownMs: p99(delays.own),
  rivalsMs: p99(delays.rivals),
  viewersMs: p99(delays.viewers),
});
