// format-1.sqlite was saved by the first release, and never changes: every later one must open it whole.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fetchReplay, joinRoom, watchRoom } from '../../client/sdk/index.ts';
import { DATABASE_FILE } from '../../server/storage/sqlite.ts';
import { SkippingClock } from '../support/clock.ts';
import { scratchFolder } from '../support/command.ts';
import { kept, play, playerIn, results } from '../support/rooms.ts';
import { startTestServer } from '../support/server.ts';

const FIXTURES = join(import.meta.dirname, '../fixtures');
/** What clients were shown just before it was saved. */
const shown = JSON.parse(readFileSync(join(FIXTURES, 'format-1.json'), 'utf8'));

async function openFixture() {
  const data = scratchFolder();
  copyFileSync(join(FIXTURES, 'format-1.sqlite'), join(data, DATABASE_FILE));
  const clock = new SkippingClock();
  clock.skip(shown.savedAt - Date.now());
  const server = await startTestServer({ data, clock });
  onTestFinished(() => server.close());
  const enter = (room: string, player: number) =>
    kept(joinRoom(server.url, shown[room].state.code, { token: shown[room].tokens[player] }));
  return { url: server.url, enter };
}

/** Presence and versions move on when a room is opened. */
const lasting = ({ version, players, ...header }) => ({
  ...header,
  players: players.map(({ connected, ...player }) => player),
});

test('a race in progress goes on, with its scores, its ghost and its earlier round', async () => {
  const { url, enter } = await openFixture();
  const { state, replay, removedToken } = shown.friends;
  expect(lasting((await kept(watchRoom(url, state.code))).state)).toMatchObject(lasting(state));
  expect(await fetchReplay(url, replay.id)).toMatchObject(replay);
  await expect(joinRoom(url, state.code, { token: removedToken })).rejects.toMatchObject({ code: 'removed' });
  const [host, guest] = [await enter('friends', 0), await enter('friends', 1)];
  await play(guest);
  await host.giveUp();
  expect((await results(host)).players.map(({ seat }) => seat?.status)).toEqual(['gave-up', 'finished', 'finished']);
});

test('a paused class keeps its real names, its report and its open vote', async () => {
  const { enter } = await openFixture();
  const [teacher, pupil] = [await enter('class', 0), await enter('class', 1)];
  expect(lasting(teacher.state)).toMatchObject(lasting(shown.class.state));
  expect(await teacher.report()).toMatchObject(shown.class.report);
  await teacher.class.revealVote();
  expect(teacher.state.run?.vote?.answer).toEqual(playerIn(pupil)?.ballot);
});

test('a room with a bot keeps the moves that it was being shown', async () => {
  const host = await (await openFixture()).enter('run', 0);
  expect(lasting(host.state)).toMatchObject(lasting(shown.run.state));
  expect(host.runNow()).toEqual({ move: 2n, position: [1, 2] });
});
