import { describe, expect, test } from 'vitest';
import { idleFrom, troubleOf } from '../../../client/web/pages/room/desk/condition.ts';
import { makePuzzle } from '../../../shared/index.ts';
import { lessonStepAt } from '../../../shared/view/run-clock.ts';
import { modelRoom, refusalOf } from '../../support/model.ts';

const [two, three, four] = [2, 3, 4].map((disks) => makePuzzle({ disks }));

/** The teacher is player 1. */
function classOf(pupils: number) {
  const model = modelRoom({ kind: 'class', players: pupils + 1 });
  const wall = () => model.view('pupils');
  return {
    ...model,
    wall,
    desk: () => model.view('teacher'),
    seatsOnWall: () => wall().players.flatMap(({ id, seat }) => (seat ? [seat.position ? `${id} in full` : id] : [])),
    teacher: (command) => model.send('1', command),
  };
}

describe('pause', () => {
  test('stops moves, the time limit and the times', () => {
    const { begin, teacher, wait, move, seat, view } = classOf(2);
    begin(two, { timeLimitMs: 10_000 });
    wait(4000);
    teacher({ type: 'set-paused', paused: true });
    wait(600_000);
    expect(refusalOf(() => move('2', 'AB'))).toBe('paused');
    teacher({ type: 'set-paused', paused: false });
    wait(1000);
    move('2', 'AB AC BC');
    expect(seat('2')?.timeMs).toBe(5040);
    wait(5299);
    expect(view().round?.stage).toBe('playing');
    wait(1);
    expect(view().round?.stage).toBe('results');
  });

  test('holds a countdown, and a playing lesson', () => {
    const { teacher, wait, view, moment } = classOf(1);
    const pauseAMinute = () => {
      teacher({ type: 'set-paused', paused: true });
      wait(60_000);
      teacher({ type: 'set-paused', paused: false });
    };
    teacher({ type: 'present', puzzle: four, lesson: 'python' });
    teacher({ type: 'playback', playing: true, speed: 1 });
    wait(2000);
    pauseAMinute();
    expect(lessonStepAt(view().run, moment.now)).toBe(6n);
    teacher({ type: 'start' });
    wait(1000);
    pauseAMinute();
    expect(view().round).toMatchObject({ stage: 'countdown', startsAt: moment.now + 2000 });
  });

  test('ends with the next activity, or with End', () => {
    const { begin, teacher, wait, view } = classOf(1);
    begin();
    teacher({ type: 'set-paused', paused: true });
    wait(60_000);
    teacher({ type: 'end' });
    wait(300);
    const { paused, round } = view();
    expect([paused, round.stage, round.endsAt - round.startsAt]).toEqual([false, 'results', 0]);
    teacher({ type: 'set-paused', paused: true });
    teacher({ type: 'explore' });
    expect(view()).toMatchObject({ paused: false, activity: 'explore' });
  });
});

describe('exploring', () => {
  test('starts at once, takes latecomers, has no times or ranks, and gives way to anything', () => {
    const { teacher, join, move, seat, view, wait, room } = classOf(1);
    teacher({ type: 'explore', puzzle: two });
    move('2', 'AB AC BC');
    wait(60_000);
    join('3');
    move('3', 'AB');
    expect(view()).toMatchObject({ activity: 'explore', round: { stage: 'playing' }, class: { finished: 1 } });
    expect(seat('2')).not.toHaveProperty('timeMs');
    teacher({ type: 'start' });
    expect(view()).toMatchObject({ activity: 'race', round: { number: 2 } });
    expect([...room.members.values()].map(({ score }) => score)).toEqual([0, 0, 0]);
  });

  test('can be begun again, once for each asking, and keeps the best try', () => {
    const { teacher, send, move, seat } = classOf(1);
    teacher({ type: 'explore', puzzle: two });
    move('2', 'AC CB AC BC');
    send('2', { type: 'restart', afterMove: 4 });
    move('2', 'AC', { number: 4 });
    move('2', 'AB');
    send('2', { type: 'restart', afterMove: 4 });
    expect(seat('2')).toMatchObject({ status: 'playing', moves: 5, earlierMoves: 4, position: [1, 0], best: 4 });
    move('2', 'AC BC');
    expect(seat('2')).toMatchObject({ status: 'finished', best: 3 });
  });

  test('is for classes, and a race cannot be begun again', () => {
    const friends = modelRoom();
    expect(refusalOf(() => friends.send('1', { type: 'explore' }))).toBe('not-allowed');
    friends.begin();
    expect(refusalOf(() => friends.send('1', { type: 'restart' }))).toBe('not-allowed');
  });
});

describe('the projector', () => {
  test('names up to five leaders, and never the last two', () => {
    const { begin, move, seatsOnWall, wait } = classOf(8);
    begin(two);
    expect(seatsOnWall()).toEqual([]);
    for (const pupil of ['9', '8', '7', '6', '5', '4', '3', '2']) {
      wait(100);
      move(pupil, 'AB AC BC');
    }
    expect(seatsOnWall()).toEqual(['5', '6', '7', '8', '9'].map((id) => `${id} in full`));

    const few = classOf(3);
    few.begin(two);
    few.move('2', 'AB AC');
    few.move('3', 'AB');
    expect(few.seatsOnWall()).toEqual(['2']);
  });

  test('shows the board that the teacher picks, but none while fewest moves counts', () => {
    const { begin, teacher, seatsOnWall, wait, wall } = classOf(3);
    teacher({ type: 'explore' });
    teacher({ type: 'show-board', playerId: '3' });
    expect(seatsOnWall()).toEqual(['3 in full']);
    begin(two, { winBy: 'moves' });
    expect(seatsOnWall()).toEqual([]);
    expect(refusalOf(() => teacher({ type: 'show-board', playerId: '3' }))).toBe('not-allowed');
    teacher({ type: 'end' });
    wait(300);
    teacher({ type: 'show-board', playerId: '3' });
    expect(seatsOnWall()).toEqual(['3 in full']);
    expect(wall().players[1]?.seat).not.toHaveProperty('rank');
  });
});

describe('a vote', () => {
  function voting() {
    const model = classOf(3);
    model.teacher({ type: 'present', puzzle: three, lesson: 'java' });
    model.teacher({ type: 'playback', seek: '1', playing: true });
    model.teacher({ type: 'open-vote', number: 1 });
    const vote = (pupil: string, move: number[], number?: number) => model.send(pupil, { type: 'vote', move, number });
    return { ...model, vote, marks: () => [...model.room.members.values()].slice(1).map(({ votes }) => votes) };
  }

  test('holds the lesson, takes each last legal answer, and is marked once', () => {
    const { teacher, vote, wall, marks, wait } = voting();
    wait(60_000);
    vote('2', [2, 1]);
    vote('2', [0, 1]);
    vote('3', [2, 0]);
    expect(refusalOf(() => vote('4', [0, 2]))).toBe('larger-on-smaller');
    expect(refusalOf(() => teacher({ type: 'playback', seek: '2' }))).toBe('vote-open');
    expect(wall().run).toMatchObject({ anchorMove: '1', playing: false });
    expect(wall().run?.vote).toEqual({ number: 1, answered: 2 });

    for (const type of ['reveal-vote', 'reveal-vote', 'open-vote']) teacher({ type, number: 1 });
    expect(wall().run?.vote).toEqual({
      number: 1,
      answered: 2,
      answer: [0, 1],
      split: [
        { move: [0, 1], count: 1 },
        { move: [2, 0], count: 1 },
      ],
    });
    expect(refusalOf(() => vote('4', [0, 1]))).toBe('no-vote');
    expect(marks()).toEqual([
      { cast: 1, right: 1 },
      { cast: 1, right: 0 },
      { cast: 0, right: 0 },
    ]);
  });

  test('asked again is on the move after, and a late answer does not count for it', () => {
    const { teacher, vote, wall, room } = voting();
    teacher({ type: 'reveal-vote' });
    teacher({ type: 'open-vote' });
    expect(wall().run).toMatchObject({ anchorMove: '2', vote: { number: 2, answered: 0 } });
    expect(refusalOf(() => vote('2', [2, 1], 1))).toBe('no-vote');
    teacher({ type: 'close-vote' });
    expect(room.markedVoteCount).toBe(1);
    teacher({ type: 'playback', seek: '7' });
    expect(refusalOf(() => teacher({ type: 'open-vote' }))).toBe('no-vote');
  });
});

test('names are given out, and the teacher can rename, remove and undo that', () => {
  const { teacher, send, join, desk, wall } = classOf(1);
  join('3', { name: 'Chosen' });
  expect(refusalOf(() => send('3', { type: 'rename', name: 'Chosen' }))).toBe('not-allowed');
  expect(desk().players[1]?.name).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
  teacher({ type: 'rename-player', playerId: '3', name: 'Back Row' });
  teacher({ type: 'remove', playerId: '3' });
  teacher({ type: 'set-locked', locked: true });
  expect(refusalOf(() => join('3'))).toBe('removed');
  expect([desk().class?.removed, wall().class?.removed]).toEqual([[{ id: '3', name: 'Back Row' }], undefined]);
  teacher({ type: 'restore', playerId: '3' });
  join('3');
  expect(desk().players[1]).toMatchObject({ id: '3', name: 'Back Row', connected: true });
});

test('the desk can tell who is stuck, idle or on the wrong rod', () => {
  const { teacher, move, view, seat, wait, moment } = classOf(3);
  teacher({ type: 'explore', puzzle: four });
  const trouble = (pupil: string) => troubleOf(view().round, seat(pupil));
  move('2', 'AC AB CB AC');
  move('3', 'AB BA AB BA AB BA AB');
  move('4', 'AB AC BC AB CA CB AB AC BC BA');
  expect(['2', '3', '4'].map(trouble)).toEqual(['wrong-rod', undefined, undefined]);
  wait(5000);
  move('3', 'BA');
  expect(trouble('3')).toBe('stuck');
  expect(idleFrom(view().round, seat('3'))).toBe(moment.now + 30_000);
});

test('undoing a removal gives the board back', () => {
  const { teacher, begin, move, join, seat, view } = classOf(2);
  begin(two);
  move('2', 'AB AC');
  for (const type of ['remove', 'restore']) teacher({ type, playerId: '2' });
  join('2');
  move('3', 'AB AC BC');
  expect(view().round?.stage).toBe('playing');
  move('2', 'BC');
  expect(seat('2')).toMatchObject({ status: 'finished', moves: 3, rank: expect.any(Number) });
});

test('coming and going overfills no room, lifts no removal, and casts one ballot', () => {
  const { teacher, join, send, room, wall } = classOf(1);
  const visit = (...commands) => {
    const id = String(room.joinCount + 1);
    join(id);
    for (const command of [...commands, { type: 'leave' }]) send(id, command);
  };
  teacher({ type: 'remove', playerId: '2' });
  teacher({ type: 'ask-real-names', ask: true });
  teacher({ type: 'present', puzzle: two, lesson: 'java' });
  teacher({ type: 'open-vote' });
  for (let count = 0; count < 1100; count++)
    visit({ type: 'give-real-name', name: 'Again' }, { type: 'vote', move: [0, 1] });
  expect([refusalOf(() => join('2')), room.departed.size, wall().run?.vote?.answered]).toEqual(['removed', 1000, 0]);
  teacher({ type: 'explore' });
  for (let count = 0; count < 500; count++) visit();
  expect(refusalOf(visit)).toBe('room-full');
});
