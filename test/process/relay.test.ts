import { expect, test } from 'vitest';
import { createRoom, joinRoom } from '../../client/sdk/index.ts';
import { makePuzzle } from '../../shared/index.ts';
import { FEATURES } from '../../shared/view/features.ts';
import { runServer, scratchFolder } from '../support/command.ts';
import { boardOf, playAlong } from '../support/relay.ts';
import { kept } from '../support/rooms.ts';

test('two kills in mid-relay lose and double no choice, and every team finishes', { timeout: 90_000 }, async () => {
  const data = scratchFolder();
  let server = await runServer(data);
  const { url, port } = server;
  const teacher = await kept(createRoom(url, { kind: 'class', supports: FEATURES }));
  const pupils = await Promise.all(
    Array.from({ length: 6 }, () => kept(joinRoom(url, teacher.code, { supports: FEATURES }))),
  );
  await teacher.relay(makePuzzle({ disks: 5 }), { teams: 2 });

  let kills = 0;
  // A lost choice would be made again and so pass unseen, unless the turns are watched as well.
  const setbacks: string[] = [];
  for (const pupil of pupils) {
    let most = 0;
    pupil.subscribe(({ relay }) => {
      const turn = relay ? boardOf(pupil).turn : 0;
      if (turn < most) setbacks.push(`${most} to ${turn}`);
      most = turn;
    });
    // The later turns wait, so that the relay is under way at each kill.
    playAlong(pupil, (turn) => turn < 25 * (kills + 1));
  }
  for (const turn of [10, 35]) {
    await teacher.until(() => boardOf(teacher).turn >= turn);
    await server.stop('SIGKILL');
    kills++;
    server = await runServer(data, ['--port', port]);
  }

  const { relay } = await teacher.until(({ relay }) => relay.over);
  expect([setbacks, relay.teams.map(({ moves, board }) => [moves, board.turn, board.position.join('')])]).toEqual([
    [],
    [
      [31, 61, '22222'],
      [31, 61, '22222'],
    ],
  ]);
  const { players } = await teacher.report();
  expect(players.reduce((sum, { relay }) => sum + relay.right, 0)).toBe(2 * 61);
});
