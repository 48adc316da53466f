// One kind of client for each contender, all on bare sockets where that is possible, so that the load stays cheap.
// `enter` seats players in order. A client with a `hear` reads what it is sent, and calls hear(seat, movesSoFar).
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Client } from 'colyseus.js';
import { WebSocket } from 'ws';
import { puzzle, solution } from './game.js';

export async function openSocketIo(url, auth, headers, onEvent) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`, { headers });
  const client = { socket, onEvent, emit: (...event) => socket.send(`42${JSON.stringify(event)}`) };
  await new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (data) => {
      if (data[0] === 0x30) socket.send(`40${JSON.stringify(auth)}`);
      else if (data[0] === 0x32) socket.send('3');
      else if (data[1] === 0x30) resolve();
      else if (data[1] === 0x32 && client.onEvent) client.onEvent(...JSON.parse(data.subarray(2)));
    });
  });
  return client;
}

/** For those who are told of each move, and not of totals. */
function counter(hear) {
  const counts = [];
  return (seat) => {
    counts[seat] = (counts[seat] ?? 0) + 1;
    hear(seat, counts[seat]);
  };
}

const ours = {
  // A racer is shown a rival's progress in tenths, and so hears of only these of their moves.
  movesShownToRivals: new Set(Array.from({ length: 10 }, (_, tenth) => Math.ceil((tenth * solution.length) / 10))),

  async open(url, number) {
    const headers = { 'X-Forwarded-For': `10.0.${number >> 8}.${number & 255}` };
    const { code, token } = await (await fetch(`${url}/api/rooms`, { method: 'POST', headers })).json();
    const room = { clients: [], entries: [], startsAt: 0, round: '' };
    let seats = 0;

    async function enter(plays, hear) {
      const ownSeat = plays ? seats : undefined;
      const seat = plays ? { token: seats++ === 0 ? token : randomUUID(), seatIfNew: true } : {};
      const listens = Boolean(hear) || room.clients.length === 0;
      let entered;
      const entry = new Promise((resolve) => {
        entered = resolve;
      });
      room.entries.push(entry);
      const heard = hear && counter(hear);
      const client = await openSocketIo(
        url,
        { protocol: 1, code, supports: ['lean'], ...seat },
        headers,
        (event, news, own) => {
          if (event === 'closed' || event === 'refused') throw new Error(news.message);
          if (event === 'state') {
            entered();
            if (news.round) Object.assign(room, { round: news.round.id, startsAt: news.round.startsAt });
          }
          if (!hear || (event !== 'm' && event !== 'update')) return;
          for (const record of `${event === 'm' ? news : (news.moves ?? '')} ${own ?? ''}`.split(' ')) {
            const [player, tenths] = record.split('#');
            if (tenths && player - 1 !== ownSeat) hear(player - 1, Math.ceil((tenths * solution.length) / 10));
            else if (record && !tenths) heard(Number.parseInt(record, 10) - 1);
          }
        },
      );
      // A large room answers a newcomer only at its next beat, which is too long to wait for each in turn.
      if (!listens)
        entry.then(() => {
          client.onEvent = undefined;
        });
      room.clients.push(client);
      const move = (number, [from, to]) =>
        client.emit('moves', room.round, number, `${'ABC'[from]}${'ABC'[to]}${Date.now() - room.startsAt}`, 0);
      return { move, tcp: client.socket._socket };
    }

    const command = (sent) => room.clients[0].emit('command', sent);
    async function start() {
      command({ type: 'start', puzzle });
      while (!room.round || Date.now() < room.startsAt + 200) await new Promise((resolve) => setTimeout(resolve, 50));
    }
    return { enter, start, command, everyoneIn: () => Promise.all(room.entries) };
  },
};

const colyseus = {
  async open(url) {
    const lobby = new Client(url);
    let roomId;
    async function enter(plays, hear) {
      const room = await (roomId ? lobby.joinById(roomId, { plays }) : lobby.create('race', { plays }));
      roomId = room.roomId;
      const known = [];
      if (!hear) room.serializer.patch = () => {};
      else {
        room.onStateChange(({ seats }) =>
          seats.forEach(({ moves }, seat) => {
            for (known[seat] ??= 0; known[seat] < moves; ) hear(seat, ++known[seat]);
          }),
        );
      }
      return { move: (_, move) => room.send(0, move), tcp: room.connection.transport.ws._socket };
    }
    return { enter };
  },
};

const wholeRoom = {
  async open(url, room) {
    async function enter(plays, hear) {
      const known = [];
      const read = (_, seats) => {
        for (const [seat, { moves }] of seats.entries())
          for (known[seat] ??= 0; known[seat] < moves; ) hear(seat, ++known[seat]);
      };
      const { emit, socket } = await openSocketIo(url, { room: `${room}`, plays }, {}, hear && read);
      return { move: (_, move) => emit('move', ...move), tcp: socket._socket };
    }
    return { enter };
  },
};

const floor = {
  async open(url, room) {
    async function enter(plays, hear) {
      const socket = new WebSocket(`${url.replace('http', 'ws')}/${room}/${plays ? 'plays' : ''}`);
      const heard = hear && counter(hear);
      socket.on('message', (text) => {
        if (heard) for (const record of String(text).split(' ')) heard(Number.parseInt(record, 10));
      });
      await once(socket, 'open');
      return { move: (_, move) => socket.send(Uint8Array.from(move)), tcp: socket._socket };
    }
    return { enter };
  },
};

export const CLIENTS = { ours, colyseus, 'whole-room': wholeRoom, floor };
