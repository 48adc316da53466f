import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { joinRoom, RefusalError, type Room, watchRoom } from '../../client/sdk/index.ts';
import { formatMove } from '../../shared/puzzle/notation.ts';
import { legalTargets } from '../../shared/puzzle/rules.ts';
import { readySolver } from '../../shared/solver/solver-for.ts';
import { startLink } from '../support/link.ts';
import { seededRandom } from '../support/model.ts';
import { eventually, seatIn, setUp } from '../support/rooms.ts';

const SEEDS = Array.from({ length: Number(process.env.HANOI_SIMULATIONS ?? 2) }, (_, index) => index + 1);
const STEPS = 700;

// The seed fixes what is tried. The sockets are real, so their timing varies from run to run.
test.each(SEEDS)(
  'after drops, delays, resends and restarts, everyone agrees with the server (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const pick = <Item>(items: readonly Item[]) => items[random(items.length)];
    const { url, server, create, keep, skip } = await setUp();
    const links = await Promise.all([0, 20, 80, 200].map((roundTripMs) => startLink(url, { roundTripMs })));
    const hosts = await Promise.all([create(), create(), create({ kind: 'class' })]);
    const enterEach = (count: number, enter: (url: string, code: string) => Promise<Room>) =>
      Promise.all(hosts.flatMap(({ code }) => Array.from({ length: count }, () => keep(enter(pick(links).url, code)))));
    const [guests, viewers] = await Promise.all([enterEach(6, joinRoom), enterEach(2, watchRoom)]);
    for (const host of hosts) await host.configure({ disks: 3, scramble: true });

    const requests: Promise<unknown>[] = [];
    const faults: unknown[] = [];
    const ask = (request: Promise<unknown>) =>
      requests.push(request.catch((error) => error instanceof RefusalError || faults.push(error)));
    /** By round and player. */
    const confirmed = new Map<string, string[]>();

    function move(room: Room) {
      const { round } = room.state;
      const { position } = room;
      if (!round || !position) return;
      const [smallest] = position;
      const astray = [smallest, pick(legalTargets(round.puzzle, position, smallest))] as const;
      const chosen = (random(4) > 0 && readySolver(round.puzzle).bestMove(position)) || astray;
      const key = `${round.id} ${room.playerId}`;
      ask(room.move(...chosen).then(() => confirmed.set(key, [...(confirmed.get(key) ?? []), formatMove(chosen)])));
    }
    const actions: [weight: number, act: () => unknown][] = [
      [300, () => move(pick([...guests, ...hosts]))],
      [14, () => ask(pick(hosts).start())],
      [12, () => skip(0).then(() => hosts.some(({ state }) => state.round?.stage === 'countdown') && skip(3000))],
      [2, () => ask(pick(hosts).end())],
      [2, () => ask(pick(guests).giveUp())],
      [3, () => ask(pick(guests).setWatching(random(4) === 0))],
      [3, () => ask(pick(guests).rename(`Name ${random(5)}`))],
      [3, () => ask(pick(guests).setReady(true))],
      [3, () => pick(links).cut()],
      [2, () => pick(links).goDead({ up: random(2) === 0, down: true })],
      [8, () => pick(links).revive()],
      [1, () => server.restart()],
    ];
    const deck = actions.flatMap(([weight, act]) => new Array(weight).fill(act));
    for (let step = 0; step < STEPS; step++) {
      await pick(deck)();
      await pause(4);
    }

    for (const link of links) link.revive();
    for (const room of [...guests, ...viewers]) room.checkConnection();
    await eventually(() => [...hosts, ...guests, ...viewers].every((room) => room.connection === 'connected'));
    await Promise.all(requests);
    await skip(20_000);
    for (const host of hosts) if (host.state.round) await host.end();
    expect(faults).toEqual([]);
    expect(server.logged).toEqual([]);

    for (const room of [...viewers, ...guests, ...hosts]) {
      const isTeacher = room.state.kind === 'class' && hosts.includes(room);
      const seenByAll = async () => (await fetch(`${url}/api/rooms/${room.code}`)).json();
      await eventually(async () => room.state.version === (await seenByAll()).version);
      const others = ({ players, ...header }) => [header, players.filter(({ id }) => id !== room.playerId)];
      if (!isTeacher) expect(others(room.state)).toEqual(others(await seenByAll()));
      const host = hosts.find(({ code }) => code === room.code);
      expect(seatIn(room)).toEqual(seatIn(host, room.playerId ?? ''));
      expect(room.unconfirmed).toBeUndefined();
    }

    const stored = new Map<string, string[]>();
    for (const { id, record } of await server.db.selectFrom('rounds').selectAll().execute()) {
      for (const player of JSON.parse(record).players) {
        if (player.seat.log) stored.set(`${id} ${player.id}`, player.seat.log.match(/[A-J]{2}/g));
      }
    }
    expect(stored).toEqual(confirmed);
    expect([...stored.values()].flat().length).toBeGreaterThan(20);
  },
);
