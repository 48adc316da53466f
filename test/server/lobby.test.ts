import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { eventually, play, playerIn, results, setUp } from '../support/rooms.ts';

test('a code works as people type or paste it', async () => {
  const { url, create, join } = await setUp();
  const { code } = await create();
  const typed = [
    code.toLowerCase(),
    `${code.slice(0, 3)}-${code.slice(3)}`,
    ` ${[...code].join(' ')} `,
    `${url}/r/${code}`,
  ];
  for (const text of typed) expect((await join(text)).code).toBe(code);
});

test('a player renames, and everyone sees it', async () => {
  const { create, join } = await setUp();
  const host = await create();
  const guest = await join(host.code);
  await guest.rename('  Quick   Otter ');
  expect(playerIn(guest)?.name).toBe('Quick Otter');
  await host.until(() => playerIn(host, guest.playerId)?.name === 'Quick Otter');
});

test('removal sticks, even across a restart', async () => {
  const { server, create, join } = await setUp();
  const host = await create();
  const guest = await join(host.code);
  await host.remove(guest.playerId ?? '');
  await expect(guest.until(() => false)).rejects.toMatchObject({ code: 'removed' });
  expect(host.state.players).toHaveLength(1);
  await server.restart();
  await expect(join(host.code, { token: guest.token, seatIfNew: true })).rejects.toMatchObject({ code: 'removed' });
});

test('a locked room seats no one new, but lets its members and viewers in', async () => {
  const { create, join, watch } = await setUp();
  const host = await create();
  const guest = await join(host.code);
  guest.close();
  await host.setLocked(true);
  await expect(join(host.code)).rejects.toMatchObject({ code: 'room-locked' });
  expect((await join(host.code, { token: guest.token })).playerId).toBe(guest.playerId);
  expect((await watch(host.code)).state.players).toHaveLength(2);
  await host.setLocked(false);
  await join(host.code);
});

test('closing keeps the seat, and leaving gives it up', async () => {
  const { create, join } = await setUp();
  const host = await create();
  const [closer, leaver] = [await join(host.code), await join(host.code)];
  closer.close();
  await leaver.leave();
  await host.until(({ players }) => players.length === 2 && players[1]?.connected === false);
  await expect(join(host.code, { token: leaver.token })).rejects.toMatchObject({ code: 'unknown-token' });
});

test('no one who has walked away blocks the next round, not even the host', async () => {
  const { create, join, begin, skip } = await setUp();
  const host = await create();
  const guest = await join(host.code);
  await begin(host, makePuzzle({ disks: 2 }));
  await play(guest);
  await expect(guest.takeHosting()).rejects.toMatchObject({ code: 'host-active' });
  await skip(61_000);
  await guest.takeHosting();
  await guest.end();
  await results(host);
  await guest.start();
  await host.takeHosting();
  await eventually(() => guest.state.hostId === host.playerId);
});

test("a class's teacher has no seat, and only the teacher sees the boards", async () => {
  const { create, join, watch, begin } = await setUp();
  const teacher = await create({ kind: 'class' });
  const pupil = await join(teacher.code, { name: 'Rude word' });
  const projector = await watch(teacher.code);
  await begin(teacher, makePuzzle({ disks: 3 }));
  await play(pupil, 2);
  await teacher.setLocked(true);
  await projector.until(({ locked }) => locked);
  expect(playerIn(pupil)).not.toHaveProperty('score');
  expect(teacher.state.players).toEqual([
    { ...playerIn(pupil), score: 0, seat: expect.objectContaining({ position: [2, 1, 0] }) },
  ]);
  expect(playerIn(pupil)?.name).not.toBe('Rude word');
  expect(projector.state.players.map(({ seat }) => seat)).toEqual([undefined]);
});
