// socket.io as it is usually written: the whole room, as JSON, to everyone, on every move.
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { announce, newTower } from './game.js';

const server = createServer();
const io = new Server(server, { serveClient: false });
const rooms = new Map();

io.on('connection', (socket) => {
  const { room, plays } = socket.handshake.auth;
  const seats = rooms.get(room) ?? rooms.set(room, []).get(room);
  socket.join(room);
  if (!plays) return;
  const tower = newTower();
  const seat = { moves: 0, position: tower.position };
  seats.push(seat);
  socket.on('move', (from, to) => {
    if (!tower.move(from, to).ok) return;
    seat.moves++;
    seat.position = tower.position;
    io.to(room).emit('room', seats);
  });
});
server.listen(0, '127.0.0.1', () => announce(server));
