import { expect, test } from 'vitest';
import { createRoom, joinRoom, type Room } from '../../client/sdk/index.ts';
import { runServer, scratchFolder } from '../support/command.ts';
import { startLink } from '../support/link.ts';
import { eventually, kept } from '../support/rooms.ts';

test('300 pupils behind one address join, a third mistyping first, and all reconnect at once', async () => {
  const { url } = await runServer(scratchFolder());
  const link = await startLink(url);
  const teacher = await kept(createRoom(url, { kind: 'class' }));
  // All 300 share this process, and it a machine with other tests.
  const patient = { timeoutMs: 50_000 };
  const refusals = new Set<string>();
  const pupils = await Promise.all(
    Array.from({ length: 300 }, async (_, index) => {
      if (index % 3 === 0)
        await joinRoom(link.url, `AAA${100 + index}`, patient).catch(({ code }) => refusals.add(code));
      return kept(joinRoom(link.url, teacher.code, patient));
    }),
  );
  expect([...refusals]).toEqual(['no-such-room']);

  const dropped = new Set<Room>();
  for (const pupil of pupils) {
    pupil.subscribe(() => {
      if (pupil.connection !== 'connected') dropped.add(pupil);
      if (pupil.problem) refusals.add(pupil.problem.code);
    });
  }
  link.cut();
  await eventually(() => dropped.size === 300 && pupils.every(({ connection }) => connection === 'connected'));
  await teacher.until(({ players }) => players.every(({ connected }) => connected));
  expect(teacher.state.players).toHaveLength(300);
  expect([...refusals]).toEqual(['no-such-room']);
});
