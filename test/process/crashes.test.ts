import { EventEmitter, once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { createRoom, joinRoom, parseLog, watchRoom } from '../../client/sdk/index.ts';
import { DATABASE_FILE } from '../../server/storage/sqlite.ts';
import { makePuzzle, solverFor } from '../../shared/index.ts';
import { FEATURES } from '../../shared/view/features.ts';
import { oneLine, runNode, runServer, SERVER, scratchFolder, tryToServe } from '../support/command.ts';
import { startLink } from '../support/link.ts';
import { eventually, kept, play, results, seatIn } from '../support/rooms.ts';

const KILLS = 20;

test('twenty kills during 50 live races lose and double no move, and every race finishes', {
  timeout: 180_000,
}, async () => {
  const data = scratchFolder();
  let server = await runServer(data);
  const { url, port } = server;
  const puzzle = makePuzzle({ disks: 7 });
  const solution = [...(await solverFor(puzzle)).moves()];
  const hosts = await Promise.all(Array.from({ length: 50 }, () => kept(createRoom(url))));
  const racers = [...hosts, ...(await Promise.all(hosts.slice(0, 15).map(({ code }) => kept(joinRoom(url, code)))))];
  await Promise.all(hosts.map((host) => host.start(puzzle)));
  await Promise.all(racers.map((racer) => racer.until(({ round }) => round?.stage === 'playing')));

  // A lost move would be sent again and so pass unseen, unless the confirmed count is watched as well.
  const setbacks: string[] = [];
  let confirmed = 0;
  let kills = 0;
  const restarts = new EventEmitter().setMaxListeners(0);
  const racing = racers.map(async (racer) => {
    let most = 0;
    racer.subscribe(() => {
      const moves = seatIn(racer)?.moves ?? 0;
      if (moves < most) setbacks.push(`${racer.code}: ${most} to ${moves}`);
      most = moves;
    });
    for (const [index, move] of solution.entries()) {
      // The last moves wait, so that every race is live at every kill.
      while (index >= (kills + 1) * 6 && kills < KILLS) await once(restarts, 'done');
      await racer.move(...move);
      confirmed++;
    }
  });
  while (kills < KILLS) {
    const target = confirmed + 60 + kills * 6;
    await eventually(() => confirmed >= target);
    server.child.kill('SIGKILL');
    await server.ended;
    server = await runServer(data, ['--port', port]);
    kills++;
    restarts.emit('done');
  }

  await Promise.all(racing);
  expect(setbacks).toEqual([]);
  for (const host of hosts) {
    const { players } = await results(host);
    expect(players.map(({ seat }) => parseLog(seat.log).map(({ move }) => move))).toEqual(
      racers.filter(({ code }) => code === host.code).map(() => solution),
    );
  }
});

test('a match survives a kill in the middle of a round, and another between rounds', { timeout: 60_000 }, async () => {
  const data = scratchFolder();
  let server = await runServer(data);
  const host = await kept(createRoom(server.url, { supports: FEATURES }));
  const guest = await kept(joinRoom(server.url, host.code, { supports: FEATURES }));
  /** What a newcomer is shown can come only from the disk. */
  async function killAndLook() {
    server.child.kill('SIGKILL');
    await server.ended;
    server = await runServer(data, ['--port', server.port]);
    return kept(watchRoom(server.url, host.code, { supports: FEATURES }));
  }
  const begun = (number: number) =>
    Promise.all(
      [host, guest].map((room) => room.until(({ round }) => round?.number === number && round.stage === 'playing')),
    );

  await host.startMatch({ rounds: 2 });
  await host.holdMatch(true);
  await begun(1);
  await Promise.all([play(host), play(guest, 5)]);
  const { round } = await host.until(({ round }) => round.lastCallMs !== undefined);
  const inRound = await killAndLook();
  expect(inRound.state).toMatchObject({ round: { id: round.id, lastCallMs: round.lastCallMs }, match: { played: 0 } });
  expect(seatIn(inRound, guest.playerId).moves).toBe(5);
  await play(guest);

  const { match } = await results(host);
  expect(match).toMatchObject({ held: true, standings: [{ points: 2 }, { points: 1 }] });
  expect((await killAndLook()).state.match).toEqual(match);
  await guest.setReady(true);
  await host.nextRound();
  await begun(2);
  // The guest's pace, which was stored too, has earned them a head start.
  expect(seatIn(guest).par).toBeLessThan(guest.state.round.par);
  await play(guest);
  await host.giveUp();
  expect((await results(host)).match).toMatchObject({
    over: true,
    standings: [
      { playerId: guest.playerId, points: 5 },
      { playerId: host.playerId, points: 2 },
    ],
  });
});

test('SIGTERM tells players, and exits cleanly without waiting for a peer that has vanished', async () => {
  const data = scratchFolder();
  const { url, port, child, ended } = await runServer(data);
  const link = await startLink(url);
  const host = await kept(createRoom(url));
  await kept(joinRoom(link.url, host.code));
  await host.start(makePuzzle({ disks: 3 }));
  await host.until(({ round }) => round?.stage === 'playing');
  link.goDead();
  const problems = new Set();
  host.subscribe(() => problems.add(host.problem?.code));
  const playing = play(host, 5);
  child.kill('SIGTERM');
  const { code, stderr } = await ended;
  expect([
    code,
    ...stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ]).toEqual([0, 'listening', 'stopping']);

  await runServer(data, ['--port', port]);
  await playing;
  expect(problems).toContain('restarting');
  expect(seatIn(await kept(watchRoom(url, host.code)), '1')?.moves).toBe(5);
});

test('a second server on the same folder is refused in one line, and the first goes on', async () => {
  const data = scratchFolder();
  const { url } = await runServer(data);
  expect(await tryToServe(data, ['--port', '0'])).toEqual(oneLine('Another server is using the data folder'));
  expect((await kept(createRoom(url))).state.players).toHaveLength(1);
});

test('data from a newer version is refused in one line, and left as it is', async () => {
  const data = scratchFolder();
  const file = join(data, DATABASE_FILE);
  const { child, ended } = await runServer(data);
  child.kill('SIGTERM');
  await ended;
  new Sqlite(file).exec("insert into hanoi_migrations values ('9999-later', '2099-01-01')").close();
  const before = readFileSync(file);
  expect(await tryToServe(data, ['--port', '0'])).toEqual(oneLine('saved by a newer Hanoi Live'));
  expect(readFileSync(file).equals(before)).toBe(true);
});

test('a backup of a running server opens in another', async () => {
  const [data, backups, restored] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const host = await kept(createRoom((await runServer(data)).url, { name: 'Saved' }));
  await host.configure({ disks: 6 });
  const backup = join(backups, "it's.sqlite");
  const backUp = (from: string) => runNode([SERVER, 'backup', backup, '--data', from]).ended;
  expect(await backUp(data)).toEqual({ code: 0, stdout: '', stderr: '' });
  expect(await backUp(data)).toEqual(oneLine('already exists'));
  expect(await backUp(backups)).toEqual(oneLine('Cannot back'));

  copyFileSync(backup, join(restored, DATABASE_FILE));
  const again = await kept(joinRoom((await runServer(restored)).url, host.code, { token: host.token }));
  expect(again.state).toMatchObject({ settings: { disks: 6 }, players: [{ name: 'Saved' }] });
});
