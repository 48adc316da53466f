// Corners of the first stored format that the released fixture does not reach.
import { expect, test, vi } from 'vitest';
import { Recorder } from '../../../server/rooms/recorder.ts';
import { makePuzzle } from '../../../shared/index.ts';
import { decideCommand, parseCommand } from '../../../shared/room/decide.ts';
import { formatEvents, formatSnapshot, parseRoomInSteps } from '../../../shared/room/stored/stored.ts';
import { modelRoom } from '../../support/model.ts';

const SAVED_AT = 1.8e12;
const puzzle = makePuzzle({ disks: 3 });
const member = (id: string) => ({
  id,
  name: `Player ${id}`,
  role: 'racer',
  presence: { online: true, since: SAVED_AT - 600_000 },
  ready: false,
  score: 0,
  votes: { cast: 0, right: 0 },
  left: false,
});
const seat = (player: string) => ({ player, status: 'playing', position: puzzle.start, moves: 0, log: '' });

async function load(activity: object) {
  const snapshot = JSON.stringify({
    code: 'CH2GH3',
    kind: 'race',
    version: 9,
    hostId: '1',
    locked: false,
    settings: { disks: 3, rods: 3, rule: 'classic', scramble: false, winBy: 'time', timeLimitMs: null },
    asksRealNames: false,
    members: [member('1'), member('2')],
    departed: [],
    joinCount: 3,
    activity,
    activityNumber: 1,
    roundCount: 0,
    voteCount: 0,
    markedVoteCount: 0,
  });
  return (await Recorder.load({ snapshot, tail: [], version: undefined, realNames: [], savedAt: SAVED_AT })).room;
}

test('a race can be recorded though it holds the seat of a removed bot, which the release forgot', async () => {
  const round = { id: 'round', puzzle, par: 7, winBy: 'time', startsAt: SAVED_AT, stage: 'playing' };
  const room = await load({ type: 'race', ...round, seats: [seat('1'), seat('2')], benched: [seat('3')] });
  expect(room.activity.filedBy({ type: 'round-ended' }, room)[0].record.players.map(({ id }) => id)).toEqual([
    '1',
    '2',
  ]);
});

test('an upgrade does not let a guest take hosting at once', async () => {
  const room = await load({ type: 'lobby' });
  const take = (now: number) =>
    decideCommand(parseCommand({ type: 'take-hosting' }), {
      room,
      sender: room.members.get('2'),
      now,
      random: () => 0,
    });
  expect(() => take(SAVED_AT + 5000)).toThrow(expect.objectContaining({ code: 'host-active' }));
  expect(take(SAVED_AT + 61_000)).toMatchObject([{ type: 'host-set', hostId: '2' }]);
});

test('a room with a long tail gives way as it is read, and comes out the same', async () => {
  const events = [];
  const model = modelRoom({ onEvent: (event) => events.push(event) });
  model.begin();
  const [before, earlier] = [formatSnapshot(model.room), events.length];
  const giveWay = vi.fn(async () => {});
  await parseRoomInSteps(before, [], undefined, giveWay);
  expect(giveWay).not.toHaveBeenCalled();
  for (let count = 0; count < 2250; count++) model.move('1', 'AB BA');
  const { room } = await parseRoomInSteps(before, [formatEvents(events.slice(earlier))], undefined, giveWay);
  expect(giveWay).toHaveBeenCalledTimes(2);
  expect(JSON.parse(formatSnapshot(room))).toEqual(JSON.parse(formatSnapshot(model.room)));
});
