import type { Room, RoomKind } from '../../client/sdk/index.ts';
import type { ReleasedServer } from './released-server.ts';
import { type Access, type Client, supports } from './shown.ts';

/** One room in the making, and everyone who has been in it. */
export class Stage {
  readonly #client: Client;
  readonly #server: ReleasedServer;
  readonly #people = new Map<string, Room>();
  #code = '';

  constructor(client: Client, server: ReleasedServer) {
    this.#client = client;
    this.#server = server;
  }

  async create(kind: RoomKind, name: string): Promise<Room> {
    const room = await this.#client.createRoom(this.#server.url, { kind, name, supports });
    this.#code = room.code;
    this.#people.set(name, room);
    return room;
  }

  async join(name: string): Promise<Room> {
    const room = await this.#client.joinRoom(this.#server.url, this.#code, { name, supports });
    this.#people.set(name, room);
    return room;
  }

  /** Waits until everyone has seen the countdown of this round end. */
  async begun(number: number): Promise<void> {
    const here = [...this.#people.values()].filter(({ connection }) => connection !== 'closed');
    await Promise.all(
      here.map((room) => room.until(({ round }) => round?.number === number && round.stage === 'playing')),
    );
  }

  async restartServer(): Promise<void> {
    await this.#server.stop();
    await this.#server.start();
  }

  close(): Access {
    const people = [...this.#people];
    const hosts = ([, room]: [string, Room]): number =>
      Number(room.connection !== 'closed' && room.playerId === room.state.hostId);
    people.sort((a, b) => hosts(b) - hosts(a));
    for (const [, room] of people) room.close();
    return { code: this.#code, tokens: Object.fromEntries(people.map(([name, { token = '' }]) => [name, token])) };
  }
}
