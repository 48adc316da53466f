// One seed: friends and a class play on one server, while their links, its store and the server itself fail.
import { createToken, joinRoom, RefusalError, type Room, watchRoom } from '../../client/sdk/index.ts';
import { hashToken } from '../../server/secrets.ts';
import { LIMITS } from '../../shared/limits.ts';
import { FEATURES } from '../../shared/view/features.ts';
import { actionsFor } from './actions.ts';
import { Checks } from './checks.ts';
import { FakeNetwork } from './network.ts';
import { startServer } from './server.ts';
import { FakeStore } from './store.ts';
import { FakeTime } from './time.ts';

const URL = 'http://simulated';
const STEPS = 80;
// So that three are enough for a final.
Object.assign(LIMITS, { playersWithoutFinal: 2 });

/** Where the client core's dialling is sent. */
export const current: { network?: FakeNetwork } = {};

interface Person {
  readonly code: string;
  readonly watches: boolean;
  token?: string;
  room?: Room;
  isEntering?: boolean;
}

export async function simulate(seed: number): Promise<Checks> {
  const time = new FakeTime(seed);
  const restoreGlobals = time.install();
  try {
    return await play(time);
  } finally {
    restoreGlobals();
  }
}

async function play(time: FakeTime) {
  const { pick, chance, random } = time;
  const [network, store] = [new FakeNetwork(time), new FakeStore(time)];
  const checks = new Checks(store);
  const actionsIn = actionsFor(time, store, checks);
  current.network = network;
  let server = startServer(time, network, store, checks);
  let unanswered = 0;

  function ask(request: Promise<unknown> | undefined) {
    unanswered++;
    Promise.resolve(request)
      .catch((error) => (error instanceof RefusalError && error.code !== 'internal') || checks.fail(error.stack))
      .finally(() => unanswered--);
  }

  /** Like opening the page, or reloading it. */
  function enter(person: Person) {
    const { code, watches, room } = person;
    if (person.isEntering) return;
    const unconfirmed = room?.unconfirmed;
    const token = room?.token ?? person.token;
    room?.close();
    Object.assign(person, { token, room: undefined, isEntering: true });
    const supports = pick([[], ['lean'], FEATURES, FEATURES, FEATURES.slice(1)]);
    const entering = watches
      ? watchRoom(URL, code, { token, supports })
      : joinRoom(URL, code, { token, seatIfNew: true, unconfirmed, supports });
    const entered = entering.then((opened) => {
      person.room = opened;
      checks.supports.set(opened, supports);
      opened.subscribe(() => checks.saw(opened));
    });
    ask(entered.finally(() => Object.assign(person, { isEntering: false })));
  }

  function restart(ending: Promise<unknown> | undefined) {
    server = undefined;
    Promise.resolve(ending).then(() =>
      time.after(pick([0, 200, 2000]), () => {
        server = startServer(time, network, store, checks);
      }),
    );
  }

  const people: Person[] = [];
  for (const kind of ['race', 'class'] as const) {
    const token = createToken();
    const created = server.rooms.create({ kind, tokenHash: hashToken(token) });
    await time.pass(50);
    const code = await created;
    if (kind === 'class') checks.teacherTokens.add(token);
    const guests = Array.from({ length: kind === 'class' ? 3 : 2 }, () => ({
      code,
      watches: false,
      token: createToken(),
    }));
    people.push({ code, watches: false, token }, ...guests, { code, watches: true, token: pick([token, undefined]) });
  }
  for (const person of people) enter(person);
  await time.pass(300);

  function act() {
    const { code } = pick(people);
    const here = people.filter((person) => person.code === code && person.room).map(({ room }) => room);
    if (here.length === 0) return;
    // A client that sees only a stand-in lobby would keep cutting the activity short.
    const actions = actionsIn((pick(here.filter(({ state }) => !state.needs)) ?? pick(here)).state);
    let roll = random(actions.reduce((sum, [weight]) => sum + weight, 0));
    const [, by, action] = actions.find(([weight]) => {
      roll -= weight;
      return roll < 0;
    });
    const hosts = here.filter(({ state, playerId, token }) => (playerId ?? (token && '1')) === state.hostId);
    ask(action(pick(by === 'host' && hosts.length > 0 ? hosts : here)));
  }

  function fail() {
    const link = pick(network.open);
    const fault = random(20);
    if (fault < 5 && link) network.cut(link);
    else if (fault < 10 && link) network.silence(link, pick(['up', 'down', 'down', 'both']));
    else if (fault < 14) enter(people.find(({ room }) => room?.connection === 'closed' && chance(70)) ?? pick(people));
    else if (fault < 17) store.failure = pick(['next-write', 'next-answer']);
    else if (fault < 18) {
      store.failure = 'everything';
      time.after(pick([100, 1200]), () => Object.assign(store, { failure: 'none' }));
    } else if (server) restart(fault === 18 ? server.kill() : server.stop());
  }

  for (let step = 0; step < STEPS; step++) {
    if (chance(10)) fail();
    else act();
    // Now and then, long enough for hosting to pass, or to be taken from an idle host.
    if (random(1000) < 2) {
      await time.pass(pick([21_000, 61_000]));
      ask(people[1].room?.takeHosting());
    }
    await time.pass(pick([0, 0, 0, 10, 30, 80, 80, 200, 400, 1500]));
  }

  network.mend();
  store.failure = 'none';
  await time.pass(1000);
  const present = () =>
    people.flatMap(({ room }) => (room && !['closed', 'replaced'].includes(room.connection) ? [room] : []));
  const isPaused = () => present().some(({ state }) => state.paused);
  const isQuiet = () =>
    server && present().every(({ connection }) => connection === 'connected') && (unanswered === 0 || isPaused());
  // Bots and clocks go on changing a room, so this waits for a moment in which nothing is on its way.
  let [calmMs, heard] = [0, ''];
  for (let waitedMs = 0; calmMs < 200 && waitedMs < 120_000; waitedMs += 100) {
    await time.pass(100);
    const versions = String(Array.from(store.rooms.values(), ({ stored }) => stored));
    calmMs = isQuiet() && versions === heard ? calmMs + 100 : 0;
    heard = versions;
  }
  if (calmMs < 200) checks.fail(`It never settled: ${unanswered} requests have no answer.`);
  checks.agree(present());
  return checks;
}
