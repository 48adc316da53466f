import { describe, expect, test } from 'vitest';
import { SkippingClock } from '../support/clock.ts';
import { startTestServer } from '../support/server.ts';
import { RELEASES, release, SECOND_FORMAT } from './releases.ts';
import { testStoredRooms } from './stored-rooms.ts';

describe.each([...RELEASES, SECOND_FORMAT])('the rooms of $commit, on SQLite', (release) =>
  testStoredRooms(release, async (data) => (time) => {
    const clock = new SkippingClock();
    clock.skip(time - Date.now());
    return startTestServer({ data, clock });
  }),
);

describe('the database of the first format', () => {
  /** All 34 but `race-opened`, which is never stored: a snapshot takes the place of the events up to it. */
  const EVENTS = `joined connected disconnected renamed role-set ready-set left removed restored real-name-given
    host-set lock-set configured real-names-asked board-shown paused resumed lobby-opened
    seated restarted unseated race-began moved gave-up outage-noted end-set race-ended
    run-opened playback-set vote-opened voted vote-revealed vote-closed`.split(/\s+/);

  const SNAPSHOTS = {
    lobby: ({ activity }) => activity.type === 'lobby',
    countdown: ({ activity }) => activity.stage === 'countdown',
    race: ({ activity }) => activity.stage === 'playing' && activity.endsAt && activity.seats.some(({ log }) => log),
    results: ({ activity }) => activity.seats?.some(({ result }) => result?.points),
    'exploring with restarts': ({ activity }) => activity.seats?.some((seat) => seat.earlierMoves && seat.best),
    'a run': ({ activity }) => activity.playback?.playing,
    'given moves': ({ activity }) => activity.plan?.script,
    'an open vote': ({ activity }) => activity.vote && !activity.vote.answer,
    'a revealed vote': ({ activity }) => activity.vote?.answer,
    paused: ({ pausedAt }) => pausedAt,
    'a bot': ({ members }) => members.some(({ script }) => script?.kind === 'bot'),
    'a ghost': ({ members }) => members.some(({ script }) => script?.kind === 'ghost'),
    'a pupil removed in mid-race': ({ kind, activity }) => kind === 'class' && activity.benched?.length,
    'a racer who left': ({ members }) => members.some(({ left }) => left),
    'a pupil who left': ({ departed }) => departed.some(({ removed }) => !removed),
    'real names': ({ members }) => members.some(({ gaveRealName }) => gaveRealName),
    'an outage': ({ activity }) => activity.outage,
  };

  const { select } = release('f750e7d');

  test.each(['journal', 'recent'])('has every kind of event in %s', (table) => {
    const lines = select(`select events from ${table}`).flatMap((events) => events.split('\n'));
    const types = lines.flatMap((line) => JSON.parse(line)).map((event) => event.type ?? 'moved');
    expect(new Set(types)).toEqual(new Set(EVENTS));
    expect(EVENTS).toHaveLength(33);
  });

  test('has every shape of snapshot', () => {
    const snapshots = select('select snapshot from rooms').map((text) => JSON.parse(text));
    expect(Object.keys(SNAPSHOTS).filter((shape) => !snapshots.some(SNAPSHOTS[shape]))).toEqual([]);
  });
});
