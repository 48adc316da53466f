// A record is history: nothing later rewrites it.
import { describe, expect, test } from 'vitest';
import { fetchReplay, joinRoom, parseLog, type Room } from '../../client/sdk/index.ts';
import { makePuzzle } from '../../shared/index.ts';
import { parseMove } from '../../shared/puzzle/notation.ts';
import { eventually, play, playerIn, results, seatIn, setUp } from '../support/rooms.ts';

const [two, three] = [2, 3].map((disks) => makePuzzle({ disks }));
const make = (room: Room, moves: string) => Promise.all(moves.split(' ').map((move) => room.move(...parseMove(move))));
const movesIn = (log: string) => log.match(/[A-C]{2}/g).join(' ');
const places = (room: Room) => room.state.players.map(({ id, seat, score }) => [id, seat?.rank, seat?.points, score]);

/** The guests are players 2, 3… */
async function roomOf(kind: 'race' | 'class', count: number) {
  const world = await setUp();
  const host = await world.create({ kind });
  const guests: Room[] = [];
  while (guests.length < count) guests.push(await world.join(host.code));
  const resultOf = async (id: string, round = 0) => (await host.report()).rounds[round].results[id];
  async function drop(guest: Room) {
    guest.close();
    await host.until(() => playerIn(host, guest.playerId)?.connected === false);
  }
  const comeBack = (guest: Room) => world.join(host.code, { token: guest.token });
  return { ...world, host, guests, resultOf, drop, comeBack };
}

describe('exploring', () => {
  test('keeps every try, and the replay opens the one that the report counts', async () => {
    const { url, server, host, guests, resultOf } = await roomOf('class', 2);
    const [wanderer, solver] = guests;
    await host.class.explore(three);
    await Promise.all(guests.map((pupil) => pupil.until(({ round }) => round)));
    const twenty = new Array(10).fill('AB BA').join(' ');
    await make(wanderer, twenty);
    await wanderer.class.restart();
    for (const moves of ['AB BC AB CB AC BA BC AC', 'AC AB CB AC BA BC AC', 'AB']) {
      await solver.class.restart();
      await make(solver, moves);
    }
    await server.restart();
    const { id } = host.state.round;
    for (const isOver of [false, true]) {
      if (isOver) await host.toLobby();
      expect(await resultOf('2')).toMatchObject({ outcome: 'unfinished', moves: 20, tries: 1, allMoves: 20 });
      expect(await resultOf('3')).toMatchObject({ outcome: 'finished', moves: 7, wasted: 0, tries: 3, allMoves: 16 });
    }
    const seats = (await fetchReplay(url, id, { token: host.token })).players.map(({ seat }) => seat);
    expect(seats.map(({ log }) => movesIn(log))).toEqual([twenty, 'AC AB CB AC BA BC AC']);
    expect(seats[1]).toMatchObject({ status: 'finished', position: [2, 2, 2], movesLeft: 0 });
    expect(seats[1].tries.map(({ log }) => parseLog(log).length)).toEqual([8, 7, 1]);
  });

  test('carries on with the same board after a spell of watching', async () => {
    const { host, guests, resultOf } = await roomOf('class', 1);
    const [pupil] = guests;
    await host.class.explore(two);
    await pupil.until(({ round }) => round);
    await play(pupil, 1);
    await pupil.setWatching(true);
    await pupil.setWatching(false);
    await play(pupil);
    expect(await resultOf('2')).toMatchObject({ outcome: 'finished', moves: 3, tries: 1 });
    expect(seatIn(pupil)).not.toHaveProperty('gaveUpMs');
  });
});

describe('a removal', () => {
  test.each(['during the race', 'at the results'])('%s hides a winner, and changes no rank or count', async (when) => {
    const { url, server, host, guests, begin, skip, resultOf, watch } = await roomOf('class', 4);
    const projector = await watch(host.code);
    await begin(host, two);
    await play(guests[0]);
    await skip(1000);
    await play(guests[1]);
    if (when === 'during the race') await host.remove('2');
    await host.end();
    await host.remove('2');
    await server.restart();
    await host.setLocked(true);
    await projector.until(({ locked }) => locked);

    const others = [
      ['3', 2, 2, 2],
      ['4', 3, 0, 0],
      ['5', 3, 0, 0],
    ];
    expect(places(host)).toEqual(others);
    expect(projector.state.class).toMatchObject({ seated: 4, finished: 2, leaders: ['3'] });
    expect([await resultOf('2'), await resultOf('3')]).toMatchObject([
      { rank: 1, points: 3 },
      { rank: 2, points: 2 },
    ]);
    const inReplay = async () => (await fetchReplay(url, host.state.round.id)).players.map(({ id }) => id);
    expect(await inReplay()).toEqual(['3']);

    await host.restore('2');
    expect(places(host)).toEqual([['2', 1, 3, 3], ...others]);
    expect(await inReplay()).toEqual(['2', '3']);
  });

  test('among friends can be undone, and only the host is told of whom', async () => {
    const { host, guests, begin, skip, comeBack } = await roomOf('race', 2);
    const [winner, second] = guests;
    await winner.rename('Rude Name');
    await begin(host, two);
    for (const racer of [winner, second, host]) await skip(500).then(() => play(racer));
    await results(host);
    const before = places(host);
    await host.remove('2');
    await second.until(({ players }) => players.length === 2);
    expect(second.state.round).toMatchObject({ seated: 3, finished: 3 });
    expect(JSON.stringify(second.state)).not.toContain('Rude Name');
    expect(host.state.removed).toEqual([{ id: '2', name: 'Rude Name' }]);
    await host.restore('2');
    expect([places(host), host.state.removed]).toEqual([before, undefined]);
    expect(seatIn(await comeBack(winner))?.rank).toBe(1);
  });

  test("of someone still racing takes no point from a finisher, nor does a bot's", async () => {
    const { host, begin } = await roomOf('race', 1);
    await host.addBot('beginner');
    await begin(host, three);
    await Promise.all([host.remove('2'), host.remove('3')]);
    await play(host);
    await results(host);
    expect(places(host)).toEqual([['1', 1, 2, 2]]);
  });

  test.each(['in the round', 'after it'])('undone %s does not bring back someone who had left', async (when) => {
    const { url, host, guests, begin } = await roomOf('class', 2);
    await begin(host, two);
    await guests[0].leave();
    await host.remove('2');
    if (when === 'after it') await host.end().then(() => host.toLobby());
    await host.restore('2');
    await host.restore('2');
    expect(host.state.players.filter(({ left }) => !left).map(({ id }) => id)).toEqual(['3']);
    expect([host.state.class.removed, (await host.report()).players[0].gone]).toEqual([[], 'left']);
    await expect(joinRoom(url, host.code, { token: guests[0].token })).rejects.toMatchObject({ code: 'unknown-token' });
  });

  test('undone gives a ballot back, even after the reveal', async () => {
    const { host, guests } = await roomOf('class', 1);
    await host.present(two, { lesson: 'java' });
    await host.class.openVote();
    await guests[0].until(({ run }) => run?.vote);
    await guests[0].class.vote(0, 1);
    await host.remove('2');
    await host.class.revealVote();
    expect(host.state.run.vote.answered).toBe(0);
    await host.restore('2');
    expect([host.state.run.vote.answered, (await host.report()).players[0].votesRight]).toEqual([1, 1]);
  });
});

test('a new name reaches the replays and their ghosts, even after its owner has left', async () => {
  const { url, host, guests, begin } = await roomOf('race', 1);
  await guests[0].rename('Rude Name');
  await begin(host, two);
  await Promise.all([play(guests[0]), host.giveUp()]);
  const { round } = await results(host);
  await host.renamePlayer('2', 'Polite');
  await guests[0].leave();
  await host.toLobby();
  await host.addGhost(round.id, '2');
  expect([(await fetchReplay(url, round.id)).players[1].name, playerIn(host, '3').name]).toEqual(['Polite', 'Polite']);
});

test('a guest who comes to host cannot rewrite the replays', async () => {
  const { url, host, guests, begin, drop, skip, join } = await roomOf('race', 1);
  await begin(host, two);
  await Promise.all([play(guests[0]), play(host)]);
  const { round, players } = await results(host);
  await drop(guests[0]);
  const stranger = await join(host.code);
  await skip(61_000);
  await stranger.takeHosting();
  await expect(stranger.renamePlayer('1', 'Loser')).rejects.toMatchObject({ code: 'not-allowed' });
  await stranger.renamePlayer('2', 'Loser');
  await stranger.remove('2');
  expect((await fetchReplay(url, round.id)).players.map(({ name }) => name)).toEqual(players.map(({ name }) => name));
});

test('no one is reported first for making no move', async () => {
  const { host, guests, begin, resultOf } = await roomOf('race', 1);
  await begin(host, two);
  await Promise.all([host.giveUp(), guests[0].giveUp()]);
  await results(host);
  expect([(await resultOf('1')).rank, (await resultOf('2')).rank]).toEqual([undefined, undefined]);
});

test('a pause does not move the start in the report, which also has the time limit', async () => {
  const { host, begin, skip } = await roomOf('class', 1);
  await begin(host, two, { timeLimitMs: 90_000 });
  const { startsAt } = host.state.round;
  await host.class.setPaused(true);
  await skip(600_000);
  await host.class.setPaused(false);
  await host.end();
  expect((await host.report()).rounds).toMatchObject([{ startsAt, timeLimitMs: 90_000 }]);
});

test('giving up has its own time', async () => {
  const { url, host, begin, skip } = await roomOf('race', 0);
  await begin(host, two);
  await play(host, 1);
  await skip(30_000);
  await host.giveUp();
  const { seat } = (await fetchReplay(url, (await results(host)).round.id)).players[0];
  expect(seat.gaveUpMs - parseLog(seat.log)[0].timeMs).toBeGreaterThanOrEqual(30_000);
});

describe('a ghost', () => {
  async function runOf(puzzle) {
    const world = await roomOf('race', 0);
    await world.begin(world.host, puzzle);
    await play(world.host);
    return { ...world, roundId: (await results(world.host)).round.id };
  }

  test('sees its race out when the settings change, and goes with the results', async () => {
    const { host, begin, roundId } = await runOf(two);
    await host.addGhost(roundId, '1');
    await begin(host);
    await host.configure({ disks: 5 });
    await host.giveUp();
    await results(host);
    expect(playerIn(host, '2')).toMatchObject({ connected: true, score: 1, seat: { rank: 1 } });
    expect(playerIn(host, '2')).not.toHaveProperty('left');
    await host.start();
    expect(host.state.players.map(({ id }) => id)).toEqual(['1']);
  });

  test('cannot bring settings that the host could not choose', async () => {
    const { host, roundId } = await runOf(makePuzzle({ disks: 20, start: [0, ...new Array(19).fill(2)] }));
    await expect(host.addGhost(roundId, '1')).rejects.toMatchObject({ code: 'invalid-puzzle' });
    expect([host.state.settings.disks, host.state.players.length]).toEqual([4, 1]);
  });
});

describe('a racer who is offline at the start', () => {
  test('gets a seat on coming back, on the same clock, but a newcomer does not', async () => {
    const { server, host, guests, begin, skip, drop, comeBack, join, resultOf } = await roomOf('class', 2);
    await drop(guests[0]);
    await begin(host, two);
    await skip(5000);
    await server.restart();
    const [returned, newcomer] = [await comeBack(guests[0]), await join(host.code)];
    expect(seatIn(newcomer)).toBeUndefined();
    await play(returned);
    await eventually(() => host.state.round.seated === 2 && host.state.round.finished === 1);
    expect((await resultOf('2')).timeMs).toBeGreaterThanOrEqual(5000);
  });

  test.each(['before the countdown', 'during it'])('having dropped %s holds no one up', async (when) => {
    const { host, guests, skip, drop } = await roomOf('race', 1);
    if (when === 'before the countdown') await drop(guests[0]);
    await host.start(two);
    await drop(guests[0]);
    await skip(3000);
    await play(host);
    expect((await results(host)).players[0].seat.rank).toBe(1);
  });

  test('whose silence is noticed only after the start is waited for briefly', async () => {
    const { host, guests, begin, skip, drop } = await roomOf('race', 1);
    await begin(host, two);
    await play(host);
    await skip(20_000);
    await drop(guests[0]);
    await skip(10_000);
    await host.setReady(true);
    expect(host.state.round.stage).toBe('playing');
    await skip(5000);
    await results(host);
  });

  test('alone in the room is waited for', async () => {
    const { host, skip, watch, comeBack } = await roomOf('race', 0);
    const viewer = await watch(host.code);
    await host.start(two);
    host.close();
    await viewer.until(({ players }) => !players[0].connected);
    await skip(10_000);
    const returned = await comeBack(host);
    await play(returned);
    expect((await results(returned)).players[0].seat.status).toBe('finished');
  });
});

test('a round too large for one row is filed in parts, and read back whole', async () => {
  const { create, join, begin, server, url } = await setUp();
  const host = await create({ supports: ['lean'] });
  const racers = [
    host,
    ...(await Promise.all(Array.from({ length: 11 }, () => join(host.code, { supports: ['lean'] })))),
  ];
  await begin(host, makePuzzle({ disks: 12 }));
  await Promise.all(racers.map((racer) => play(racer, 4090)));
  await Promise.all(racers.map((racer) => racer.giveUp()));
  const { round } = await results(host);
  expect(await server.db.selectFrom('round_parts').select('part').execute()).toEqual([{ part: 0 }]);
  const { players } = await fetchReplay(url, round.id);
  expect(players.map(({ id, seat }) => [id, seat.log.split(' ').length])).toEqual(
    host.state.players.map(({ id }) => [id, 4090]),
  );
});
