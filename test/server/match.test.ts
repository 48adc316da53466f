import { expect, test } from 'vitest';
import { fetchReplay, type Room } from '../../client/sdk/index.ts';
import { makePuzzle, solverFor } from '../../shared/index.ts';
import { TIMING } from '../../shared/limits.ts';
import { FEATURES } from '../../shared/view/features.ts';
import { eventually, play, results, seatIn, setUp } from '../support/rooms.ts';

const supports = FEATURES;
const inRound = (room: Room, number: number) => room.until(({ round }) => round?.number === number);
const playing = (room: Room) => room.until(({ round }) => round?.stage === 'playing');

test('a head start is on the best route, and a client without the feature neither gets nor reads one', async () => {
  const { create, join, watch, begin, skip, url } = await setUp();
  const fast = await create({ supports });
  const [slow, old] = [await join(fast.code, { supports }), await join(fast.code)];
  const oldViewer = await watch(fast.code);
  await begin(fast, makePuzzle({ disks: 3 }));
  await play(fast);
  await skip(20_000);
  await Promise.all([play(slow), play(old)]);
  await results(fast);

  const puzzle = makePuzzle({ disks: 4 });
  await begin(fast, puzzle, { headStarts: true });
  const { start, par } = seatIn(slow);
  expect([par, start, slow.position]).toEqual([3, (await solverFor(puzzle)).positionAt(12), start]);
  expect([seatIn(fast).par, seatIn(old).par, old.position]).toEqual([undefined, undefined, puzzle.start]);
  await play(slow, 1);
  await oldViewer.until(() => seatIn(oldViewer, slow.playerId).progress === 0.3);
  await Promise.all([fast, slow, old].map((room) => play(room)));
  const { round } = await results(old);
  await results(oldViewer);
  for (const room of [old, oldViewer])
    expect(seatIn(room, slow.playerId)).toEqual(expect.not.objectContaining({ position: expect.anything() }));
  expect((await fetchReplay(url, round.id)).players.map(({ id }) => id)).toEqual(['1', '3']);
  expect((await fetchReplay(url, round.id, { supports })).players[1].seat).toMatchObject({ start, par, moves: 3 });
  expect((await fast.report()).rounds[1].results[slow.playerId]).toMatchObject({ par: 3, moves: 3, wasted: 0 });
});

test('a client without shapes has no seat in one, and sees a lobby until the next round', async () => {
  const { create, join, skip, url } = await setUp();
  const host = await create({ supports });
  const old = await join(host.code);
  await host.start(makePuzzle({ disks: 3, start: [0, 0, 1], target: [1, 1, 0] }));
  const late = await join(host.code);
  await skip(3000);
  await play(host);
  const { round } = await results(host);
  expect([round.par, round.seated]).toEqual([5, 1]);
  for (const room of [old, late]) expect([room.state.activity, room.state.round]).toEqual(['lobby', undefined]);
  const activityOver = async (query) => (await (await fetch(`${url}/api/rooms/${host.code}${query}`)).json()).activity;
  expect([await activityOver(''), await activityOver('?supports=lean,shapes')]).toEqual(['lobby', 'race']);
  await expect(fetchReplay(url, round.id)).rejects.toMatchObject({ code: 'no-such-round' });
  await host.start();
  expect((await inRound(old, 2)).round.seated).toBe(3);
});

test('invalid options are refused by name', async () => {
  const host = await (await setUp()).create({ supports });
  for (const options of [{ rounds: 0 }, { rounds: 2.5 }, { rounds: 21 }, { headStarts: 'yes' }, { round: 3 }]) {
    await expect(host.startMatch(options)).rejects.toMatchObject({
      code: 'malformed',
      message: expect.stringContaining(Object.keys(options)[0]),
    });
  }
});

test('a match of 200 survives a restart, ends on a final, and has a summary and rows in the report', async () => {
  const { create, join, skip, server, url } = await setUp();
  const teacher = await create({ kind: 'class', supports });
  const pupils = await Promise.all(Array.from({ length: 200 }, () => join(teacher.code, { supports })));
  await teacher.startMatch();
  for (let number = 1; number <= 5; number++) {
    await Promise.all(pupils.map((pupil) => inRound(pupil, number)));
    await skip(TIMING.roundCard + TIMING.countdown);
    const racers = pupils.filter((pupil) => pupil.position);
    expect(racers).toHaveLength(number === 5 ? 2 : 200);
    await Promise.all(racers.map((racer) => playing(racer).then(() => play(racer))));
    await Promise.all([teacher, ...pupils].map((room) => room.until(({ match }) => match.played === number)));
    if (number === 2) {
      await teacher.holdMatch(true);
      await server.restart();
      await teacher.until(({ players }) => players.every(({ connected }) => connected));
      await eventually(() => [teacher, ...pupils].every(({ connection }) => connection === 'connected'));
      await teacher.holdMatch(false);
    }
    await skip(12_000);
  }

  const { match, round } = teacher.state;
  expect([match.over, match.standings.length]).toEqual([true, 200]);
  const last = match.standings.at(-1);
  const seen = pupils.find(({ playerId }) => playerId === last.playerId).state.match.standings;
  expect(seen).toEqual([...match.standings.slice(0, 5), last]);
  expect((await fetchReplay(url, round.id, { supports })).match.standings).toEqual(match.standings.slice(0, 5));
  const report = await teacher.report();
  expect(report.matches).toMatchObject([{ number: 1, standings: match.standings }]);
  const earned = report.rounds.map(({ results }) => results[last.playerId]?.matchPoints ?? 0);
  expect(earned.reduce((sum, points) => sum + points)).toBe(last.points);
}, 120_000);
