import { expect, test } from 'vitest';
import type { Room } from '../../client/sdk/index.ts';
import { makePuzzle } from '../../shared/index.ts';
import { rightChoice, whatIsWrong } from '../../shared/solver/choices.ts';
import { FEATURES } from '../../shared/view/features.ts';
import { boardOf, playAlong } from '../support/relay.ts';
import { eventually, setUp } from '../support/rooms.ts';

const supports = FEATURES;
const holderAmong = async (pupils: Room[]) => {
  await eventually(() => pupils.filter(({ call, connection }) => call && connection === 'connected').length === 1);
  return pupils.find(({ call, connection }) => call && connection === 'connected');
};

async function inClass(size: number) {
  const world = await setUp();
  const teacher = await world.create({ kind: 'class', supports });
  const pupils = await Promise.all(Array.from({ length: size }, () => world.join(teacher.code, { supports })));
  return { ...world, teacher, pupils };
}

test('each call has exactly one right choice', () => {
  const rods = [0, 1, 2].flatMap((from) => [0, 1, 2].map((to) => ({ from, to })));
  const choices = [undefined, 0, 1, 2, 3, 4].flatMap((disks) => rods.map((move) => ({ disks, ...move })));
  const right = (disks, done) => choices.filter((choice) => !whatIsWrong({ disks, from: 0, to: 2, done }, choice));
  expect([right(1, 0), right(3, 0), right(3, 1), right(3, 2)]).toEqual([
    [{ from: 0, to: 2 }],
    [{ disks: 2, from: 0, to: 1 }],
    [{ from: 0, to: 2 }],
    [{ disks: 2, from: 1, to: 2 }],
  ]);
});

test('one person alone holds every call, and a wrong choice is not played, gets a question and is counted', async () => {
  const host = await (await setUp()).create({ supports });
  await host.relay(makePuzzle({ disks: 2 }));
  expect(host.call).toEqual({ disks: 2, from: 0, to: 2 });
  for (const _ of ['once', 'again']) {
    await expect(host.delegate({ disks: 1, from: 0, to: 2 })).rejects.toMatchObject({
      code: 'wrong-choice',
      message: 'If they go to C, where will your disk go?',
    });
  }
  expect(boardOf(host).trouble).toEqual({ count: 1, last: 'in-the-way' });
  await host.delegate({ disks: 1, from: 0, to: 1 });
  expect(host.call).toEqual({ disks: 1, from: 0, to: 1 });
  await Promise.all([host.move(0, 1), host.move(0, 2), host.delegate({ disks: 1, from: 1, to: 2 }), host.move(1, 2)]);
  expect([host.call, host.state.relay.teams]).toMatchObject([undefined, [{ moves: 3, finished: true }]]);
  expect((await host.report()).players[0].relay).toEqual({ calls: 3, choices: 5, right: 4 });
});

test('no one can hold a team up, a pause stops its clock, and it survives a restart', async () => {
  const { teacher, pupils, skip, server, join, watch } = await inClass(3);
  const old = await watch(teacher.code);
  await teacher.relay(makePuzzle({ disks: 3 }));
  const first = await holderAmong(pupils);
  await expect(pupils.find((pupil) => pupil !== first).move(0, 2)).rejects.toMatchObject({ code: 'not-allowed' });
  await teacher.class.setPaused(true);
  await skip(60_000);
  await expect(first.delegate({ disks: 2, from: 0, to: 1 })).rejects.toMatchObject({ code: 'paused' });
  await teacher.class.setPaused(false);
  expect(boardOf(teacher).stack[0].playerId).toBe(first.playerId);

  await skip(30_000);
  await first.until(() => !first.call);
  const second = await holderAmong(pupils);
  second.close();
  await teacher.until(({ players }) => players.some(({ connected }) => !connected));
  await skip(5000);
  const third = await holderAmong(pupils);
  expect(new Set([first, second, third]).size).toBe(3);

  await teacher.choose({ disks: 2, from: 0, to: 1 }, { team: 0 });
  await server.restart();
  const late = await join(teacher.code, { supports });
  expect(boardOf(late).stack).toMatchObject([
    { playerId: third.playerId, done: 1 },
    { disks: 2, done: 0 },
  ]);
  for (const pupil of [first, third, late]) playAlong(pupil);
  await teacher.until(({ relay }) => relay.teams[0].finished);
  expect([old.state.activity, old.state.relay]).toEqual(['lobby', undefined]);
});

test("guessing cannot hold a team up, and a teacher's slip is not the team's", async () => {
  const { teacher, pupils, skip } = await inClass(2);
  await teacher.relay(makePuzzle({ disks: 3 }));
  const guesser = await holderAmong(pupils);
  await expect(teacher.move(0, 1)).rejects.toMatchObject({ code: 'wrong-choice' });
  expect(boardOf(teacher).trouble).toBeUndefined();
  for (const to of [1, 2, 1, 2]) {
    await skip(20_000);
    await expect(guesser.move(0, to)).rejects.toMatchObject({ code: 'wrong-choice' });
  }
  await skip(10_000);
  await guesser.until(() => !guesser.call);
});

test('a restart during a pause gives the holder no extra time', async () => {
  const { teacher, pupils, skip, server } = await inClass(2);
  await teacher.relay();
  await teacher.class.setPaused(true);
  await skip(600_000);
  await server.restart();
  await Promise.all(pupils.map((pupil) => pupil.setReady(true)));
  await teacher.class.setPaused(false);
  expect(Math.abs(boardOf(teacher).since - teacher.serverNow())).toBeLessThan(10_000);
});

test('the host can stop it, and the wall then gets the names of the team that came furthest', async () => {
  const { teacher, pupils, skip } = await inClass(4);
  await teacher.relay(undefined, { teams: 2 });
  for (const _ of [1, 2])
    await teacher.choose(rightChoice(teacher.state.relay.teams[1].board.stack.at(-1)), { team: 1 });
  await teacher.choose({ from: 0, to: 2 }, { team: 1 });
  await teacher.stopRelay();
  const stopped = teacher.state.relay;
  expect([stopped.over, stopped.teams.map(({ board }) => board.names?.length)]).toEqual([true, [undefined, 3]]);
  await Promise.all(pupils.map((pupil) => pupil.until(({ relay }) => relay?.over)));
  expect(pupils.filter(({ call }) => call)).toEqual([]);
  await skip(60_000);
  await expect(teacher.choose({ disks: 2, from: 0, to: 1 }, { team: 0 })).rejects.toMatchObject({ code: 'round-over' });
  expect(teacher.state.relay).toEqual(stopped);
});

test('200 pupils are split into teams of about seven, which move 3 disks and then 4, and everyone takes part', async () => {
  const { teacher, pupils, skip } = await inClass(200);
  for (const pupil of pupils) playAlong(pupil);
  await teacher.relay();
  await teacher.until(({ relay }) => relay.teams.every(({ moves }) => moves === 7));
  await skip(4000);
  const { relay } = await teacher.until(({ relay }) => relay.teams.every(({ finished }) => finished));
  expect(new Set(relay.teams.map(({ moves, board }) => `${moves} by ${board.members.length}`))).toEqual(
    new Set(['22 by 6', '22 by 7']),
  );
  expect(new Set(relay.teams.map(({ rank }) => rank)).size).toBe(29);
  expect(new Set((await teacher.report()).players.map(({ relay }) => relay.calls))).toEqual(new Set([3, 4]));
  expect(pupils[0].state.relay.teams.filter(({ board }) => board)).toHaveLength(1);
});
