// Nothing blocks a room, and every command is safe to repeat.
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { createToken, fetchReplay, joinRoom, type Room, watchRoom } from '../../client/sdk/index.ts';
import { makePuzzle } from '../../shared/index.ts';
import { startLink } from '../support/link.ts';
import { eventually, play, playerIn, results, setUp } from '../support/rooms.ts';

const three = makePuzzle({ disks: 3 });
const ANSWERS_LOST = { up: false, down: true };

/** A teacher whose desk is on a link that can fail, with a projector and a pupil that are not. */
async function classOnLink() {
  const world = await setUp();
  const link = await startLink(world.url);
  const { code, token } = await world.create({ kind: 'class' });
  const desk = await world.keep(joinRoom(link.url, code, { token }));
  const projector = await world.keep(watchRoom(world.url, code, { token }));
  const pupil = await world.join(code);
  function mend() {
    link.revive();
    link.cut();
  }
  return { ...world, link, mend, desk, projector, pupil };
}

describe('a command that is sent again', () => {
  test('renames once', async () => {
    const { link, mend, desk, pupil } = await classOnLink();
    const { name } = playerIn(pupil);
    link.goDead(ANSWERS_LOST);
    const renaming = desk.class.renamePupil('2');
    const renamed = (await pupil.until(({ players }) => players[0].name !== name)).players[0].name;
    mend();
    await renaming;
    expect(playerIn(desk, '2').name).toBe(renamed);
  });

  test('does not undo what followed it', async () => {
    const { link, mend, desk, pupil } = await classOnLink();
    link.goDead(ANSWERS_LOST);
    const asked = [desk.class.setPaused(true), desk.class.explore(three)];
    await pupil.until(({ round }) => round);
    mend();
    await Promise.all(asked);
    expect(desk.state).toMatchObject({ paused: false, activity: 'explore' });
  });

  test.each([ANSWERS_LOST, { up: true, down: true }])('does not play the next run, when lost are %j', async (lost) => {
    const { link, mend, desk, projector } = await classOnLink();
    await desk.present(three);
    link.goDead(lost);
    const seeking = desk.playback({ seek: 5 });
    await projector.until(({ run }) => run?.anchorMove === (lost.up ? '0' : '5'));
    await projector.present(makePuzzle({ disks: 4 }));
    mend();
    await seeking;
    expect(desk.state.run).toMatchObject({ length: '15', anchorMove: '0' });
  });

  test('counts once however many wait with it, and `playback` need not wait for `present`', async () => {
    const { link, mend, desk, projector } = await classOnLink();
    await desk.present(three);
    link.goDead(ANSWERS_LOST);
    const seeks = Array.from({ length: 60 }, (_, move) => move + 1);
    const asked = [desk.present(makePuzzle({ disks: 6 })), ...seeks.map((seek) => desk.playback({ seek }))];
    const seen: number[] = [];
    projector.subscribe(({ run }) => seen.push(Number(run?.anchorMove ?? 0)));
    await projector.until(({ run }) => run?.anchorMove === '31');
    mend();
    await Promise.all(asked);
    await projector.until(({ run }) => run.anchorMove === '60');
    expect(seen).toEqual(seen.toSorted((a, b) => a - b));
  });
});

test('a command that has waited too long is dropped, if the program asks for that', async () => {
  const { url, create, keep } = await setUp();
  const link = await startLink(url);
  const { code, token } = await create();
  const host = await keep(joinRoom(link.url, code, { token, commandTimeoutMs: 1500 }));
  link.goDead();
  await expect(host.start()).rejects.toMatchObject({ code: 'unreachable' });
  link.revive();
  link.cut();
  await eventually(() =>
    host.setLocked(true).then(
      () => true,
      () => false,
    ),
  );
  expect(host.state).toMatchObject({ activity: 'lobby', locked: true });
});

describe('replacing a token', () => {
  test('ends the old one everywhere, for reports and replays too', async () => {
    const { url, server, desk, projector, pupil, begin } = await classOnLink();
    await begin(desk, three);
    await pupil.giveUp();
    const { round } = await results(desk);
    const old = desk.token;
    const fresh = await desk.replaceToken();
    expect([desk.token, desk.connection]).toEqual([fresh, 'connected']);
    await eventually(() => projector.problem?.code === 'unknown-token');
    await server.restart();

    await expect(joinRoom(url, desk.code, { token: old })).rejects.toMatchObject({ code: 'unknown-token' });
    await expect(watchRoom(url, desk.code, { token: old })).rejects.toMatchObject({ code: 'not-host' });
    const report = await fetch(`${url}/api/rooms/${desk.code}/results`, {
      headers: { Authorization: `Bearer ${old}` },
    });
    expect([report.status, (await desk.report()).players.length]).toEqual([401, 1]);
    const seenWith = async (token) => (await fetchReplay(url, round.id, { token })).players.length;
    expect([await seenWith(old), await seenWith(fresh)]).toEqual([0, 1]);
  });

  test('keeps the seat when the answer is lost, and can be repeated', async () => {
    const { link, mend, desk, projector, pupil } = await classOnLink();
    const token = createToken();
    link.goDead(ANSWERS_LOST);
    const replacing = desk.replaceToken(token);
    await eventually(() => projector.connection === 'closed');
    mend();
    expect([await replacing, await desk.replaceToken(token), desk.token]).toEqual([token, token, token]);
    await expect(pupil.replaceToken(token)).rejects.toMatchObject({ code: 'not-allowed' });
    await desk.setLocked(true);
  });
});

describe('hosting', () => {
  test.each([
    ['the lobby', (host: Room) => host.configure({ disks: 5 })],
    ['a run', (host: Room) => host.present(three)],
  ])('can be taken from a host who has been idle for a minute in %s', async (_, act) => {
    const { create, join, skip } = await setUp();
    const host = await create();
    await skip(600_000);
    const [guest, other] = [await join(host.code), await join(host.code)];
    const isRefused = (room: Room) => expect(room.takeHosting()).rejects.toMatchObject({ code: 'host-active' });
    await skip(50_000);
    await isRefused(guest);
    await act(host);
    await skip(50_000);
    await isRefused(guest);
    await skip(10_000);
    await guest.takeHosting();
    await isRefused(other);
    expect(guest.state.hostId).toBe('2');
  });

  test('is announced before it passes, and passes to a guest who is only watching', async () => {
    const { create, join, skip } = await setUp();
    const host = await create();
    const guest = await join(host.code);
    await guest.setWatching(true);
    host.close();
    const { handover } = await guest.until((state) => state.handover);
    expect([handover.to, Math.ceil((handover.at - guest.serverNow()) / 10_000)]).toEqual(['2', 2]);
    await skip(20_000);
    expect(await guest.until(({ hostId }) => hostId === '2')).not.toHaveProperty('handover');
  });

  test('lets the host rename a friend', async () => {
    const { create, join } = await setUp();
    const host = await create();
    const guest = await join(host.code, { name: 'Rude Name' });
    await host.renamePlayer('2', 'Sam');
    await expect(guest.renamePlayer('1', 'Mine')).rejects.toMatchObject({ code: 'not-host' });
    expect(playerIn(guest).name).toBe('Sam');
  });
});

test('settings can change while the table for a start is being built', async () => {
  const { url, server, create, keep } = await setUp();
  const host = await create();
  const remote = await keep(watchRoom(url, host.code, { token: host.token }));
  await host.configure({ rods: 4, disks: 12 });
  const starting = host.start();
  // A round trip, in which the building begins.
  await remote.setLocked(true);
  await remote.configure({ rods: 7, disks: 6 });
  await starting;
  expect([host.state.activity, host.state.settings.rods, server.logged]).toEqual(['race', 7, []]);
});

test("one room's failing writes disturb no other room", async () => {
  const { url, server, create, begin } = await setUp();
  const [broken, ...others] = await Promise.all([create(), create(), create()]);
  for (const room of [broken, ...others]) await begin(room, makePuzzle({ disks: 4 }));
  await sql`create trigger fault before insert on recent when new.code = ${sql.lit(broken.code)}
    begin select raise(abort, 'no'); end`.execute(server.db);
  const connections = new Set();
  for (const room of others) room.subscribe(() => connections.add(room.connection));
  const waiting = play(broken);
  await Promise.all(others.map((room) => play(room)));
  await eventually(() => broken.problem?.code === 'storage-unavailable');
  expect([connections, (await fetch(`${url}/healthz`)).status]).toEqual([new Set(['connected']), 200]);
  await sql`drop trigger fault`.execute(server.db);
  await waiting;
});

test("a pupil's refusals speak of a teacher and a class", async () => {
  const { url, create, join } = await setUp();
  const teacher = await create({ kind: 'class' });
  const [removed, pupil] = [await join(teacher.code), await join(teacher.code)];
  await expect(pupil.start()).rejects.toThrow('Only the teacher can start a round.');
  await expect(teacher.remove('99')).rejects.toThrow('There is no such pupil in this class.');
  await teacher.remove('2');
  await teacher.setLocked(true);
  await expect(joinRoom(url, teacher.code)).rejects.toThrow('The teacher has locked this class');
  await teacher.delete();
  await eventually(() => pupil.problem);
  expect([removed, pupil, teacher].map(({ problem }) => problem.message)).toEqual([
    'The teacher removed you from this class.',
    'The teacher has deleted this class.',
    expect.stringMatching(/deleted this class/),
  ]);
});
