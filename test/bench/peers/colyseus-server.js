// Colyseus with a compact schema: a seat is its count of moves and its packed position. The argument is the patch rate.
import { Room, Server } from '@colyseus/core';
import { schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { announce, newTower } from './game.js';

const Seat = schema({ moves: 'uint16', position: 'uint16' });
const State = schema({ seats: [Seat] });

class Race extends Room {
  towers = new Map();

  onCreate() {
    this.state = new State({ seats: [] });
    if (process.argv[2]) this.patchRate = Number(process.argv[2]);
    this.onMessage(0, (client, [from, to]) => {
      const { tower, seat } = this.towers.get(client);
      if (!tower.move(from, to).ok) return;
      seat.moves++;
      seat.position = tower.position.reduce((packed, rod) => packed * 3 + rod, 0);
    });
  }

  onJoin(client, { plays }) {
    if (!plays) return;
    const seat = new Seat({ moves: 0, position: 0 });
    this.state.seats.push(seat);
    this.towers.set(client, { tower: newTower(), seat });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('race', Race);
await server.listen(0, '127.0.0.1');
announce(transport.server);
