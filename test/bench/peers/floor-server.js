// Bare ws with our coalescing, and no storage, limits or validation: every move to everyone, as short text.
import { WebSocketServer } from 'ws';
import { announce, newTower } from './game.js';

const rooms = new Map();
const waiting = new Set();

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => announce(server));
server.on('connection', (socket, { url }) => {
  const [, name, plays] = url.split('/');
  const room = rooms.get(name) ?? rooms.set(name, { sockets: [], seats: 0, records: [], sentAt: 0 }).get(name);
  room.sockets.push(socket);
  if (!plays) return;
  const [seat, tower] = [room.seats++, newTower()];
  socket.on('message', ([from, to]) => {
    if (!tower.move(from, to).ok) return;
    room.records.push(`${seat}${'ABC'[from]}${'ABC'[to]}`);
    waiting.add(room);
  });
});

setInterval(() => {
  const now = performance.now();
  for (const room of waiting) {
    const { length } = room.sockets;
    if (length > 20 && now - room.sentAt < Math.min(200, 2 * length)) continue;
    const text = Buffer.from(room.records.splice(0).join(' '));
    for (const socket of room.sockets) socket.send(text, { binary: false });
    room.sentAt = now;
    waiting.delete(room);
  }
}, 50);
