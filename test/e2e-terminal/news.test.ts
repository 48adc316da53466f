import { expect, test } from 'vitest';
import { makePuzzle } from '../../shared/index.ts';
import { play, results, setUp } from '../support/rooms.ts';
import { openTerminal } from './terminal.ts';

test('a latecomer gets the rules, no false winner, and word that hosting will pass', async () => {
  const { url, create, join, begin, clock } = await setUp();
  const host = await create({ name: 'Owl' });
  const ada = await join(host.code, { name: 'Ada' });
  await begin(host, makePuzzle({ disks: 2 }));
  await play(ada);
  const terminal = await openTerminal();
  await terminal.type(`hanoi join ${url}/r/${host.code} --name Wren`);
  await terminal.shows(/next round\.\n Move every disk to the goal/);

  await host.remove(ada.playerId);
  clock.skip(1000);
  await host.giveUp();
  await results(host);
  await terminal.shows(/The round is over\.\n\n +2 +Owl/);

  host.close();
  await terminal.shows(/The host is offline\. You will host in \d+ s\./);
  clock.skip(20_000);
  await terminal.shows(/You are now the host\.\n.*s rematch/);
});

test('a pupil reads of a class and a teacher, and is not invited into a locked one', async () => {
  const { url, create } = await setUp();
  const teacher = await create({ kind: 'class' });
  const terminal = await openTerminal();
  await terminal.type(`hanoi join ${url}/r/${teacher.code}`);
  expect(await terminal.shows('Waiting for the teacher')).not.toMatch(/room|host|ready/i);
  await teacher.setLocked(true);
  expect(await terminal.shows('This class is locked.')).not.toContain('Join at');
});
