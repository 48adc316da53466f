import { describe, expect, test } from 'vitest';
import { makePuzzle } from '../../../shared/index.ts';
import { parseLog } from '../../../shared/view/move-log.ts';
import { modelRoom, refusalOf } from '../../support/model.ts';

const BEST = 'AB AC BC';
const ROUNDABOUT = 'AC CB AC BC';
type Model = ReturnType<typeof modelRoom>;
const times = (model: Model, player = '1') => parseLog(model.seat(player)?.log ?? '').map(({ timeMs }) => timeMs);
const ranks = (model: Model) => model.view().players.map(({ seat, score }) => [seat?.rank, score]);

describe("a move's time", () => {
  test.each([
    ['is believed within the allowance', 800, 800],
    ['is at most 300 ms before arrival', 100, 700],
    ['is never after arrival', 5000, 1000],
    ['is its arrival when it claims none', undefined, 1000],
  ])('%s', (_, timeMs, expected) => {
    const model = modelRoom();
    model.begin();
    model.wait(1000);
    model.move('1', 'AB', { timeMs });
    expect(times(model)).toEqual([expected]);
  });

  test('is never before the start, and 20 ms after the last', () => {
    const model = modelRoom();
    model.begin();
    model.move('1', BEST, { timeMs: -200 });
    expect(times(model)).toEqual([0, 20, 40]);
  });

  test('may reach back through an outage, and through a second one, but not for long', () => {
    const model = modelRoom();
    model.begin();
    model.wait(1000);
    model.outage(60_000);
    model.wait(500);
    model.outage(60_000);
    model.move('1', 'AB', { timeMs: 2000 });
    model.wait(15_001);
    model.move('1', 'AC', { timeMs: 3000 });
    expect(times(model)).toEqual([2000, 136_501 - 300]);
  });

  test('counts when the time limit passed during an outage, if it was made before', () => {
    const model = modelRoom();
    model.begin(undefined, { timeLimitMs: 10_000 });
    model.outage(60_000);
    model.move('1', BEST, { timeMs: 9000 });
    expect(refusalOf(() => model.move('2', 'AB', { timeMs: 11_000 }))).toBe('round-over');
    model.wait(15_000);
    expect(ranks(model)).toEqual([
      [1, 1],
      [2, 0],
    ]);
  });

  test('counts when it was on its way as the host ended the round', () => {
    const model = modelRoom();
    model.begin();
    model.move('2', 'AB AC');
    model.wait(1000);
    model.send('1', { type: 'end' });
    model.wait(200);
    model.move('2', 'BC', { timeMs: 990 });
    model.wait(100);
    expect(model.seat('2')).toMatchObject({ status: 'finished', timeMs: 990, rank: 1 });
  });
});

describe('results', () => {
  test.each([
    [
      'time',
      [
        [1, 1],
        [2, 0],
      ],
    ],
    [
      'moves',
      [
        [2, 0],
        [1, 1],
      ],
    ],
  ])('by %s', (winBy, expected) => {
    const model = modelRoom();
    model.begin(undefined, { winBy });
    model.move('1', ROUNDABOUT);
    model.wait(1000);
    model.move('2', BEST);
    expect(ranks(model)).toEqual(expected);
  });

  test('equal times go to fewer moves, and equal moves to the faster', () => {
    const model = modelRoom();
    model.begin();
    model.move('1', 'AC CB AC');
    model.move('2', 'AB AC');
    model.wait(1000);
    model.move('1', 'BC');
    model.move('2', 'BC');
    expect(model.view().players.map(({ seat }) => [seat?.timeMs, seat?.rank])).toEqual([
      [1000, 2],
      [1000, 1],
    ]);

    model.begin(undefined, { winBy: 'moves' });
    model.move('1', BEST);
    model.wait(1000);
    model.move('2', BEST);
    expect(ranks(model)).toEqual([
      [1, 1],
      [2, 1],
    ]);
  });

  test('finishers lead, the rest follow by moves left, and a tie beats no one', () => {
    const model = modelRoom({ players: 5 });
    model.begin();
    model.move('2', 'AB AC');
    model.send('2', { type: 'give-up' });
    model.move('3', ROUNDABOUT);
    model.move('4', 'AB');
    model.send('1', { type: 'end' });
    model.wait(300);
    expect(ranks(model)).toEqual([
      [4, 0],
      [2, 3],
      [1, 4],
      [3, 2],
      [4, 0],
    ]);
  });

  test('keep someone who left in the middle, until the next round', () => {
    const model = modelRoom();
    model.begin();
    model.send('2', { type: 'leave' });
    model.move('1', BEST);
    expect(model.view().players).toMatchObject([{ score: 1 }, { left: true, seat: { status: 'gave-up', rank: 2 } }]);
    model.begin();
    expect(model.view().players).toHaveLength(1);
  });

  test('do not wait for someone who has been removed', () => {
    const model = modelRoom();
    model.begin();
    model.move('1', BEST);
    model.send('1', { type: 'remove', playerId: '2' });
    expect(model.view().round?.stage).toBe('results');
  });
});

describe('numbered moves', () => {
  test('count once, and in order', () => {
    const model = modelRoom();
    model.begin();
    model.move('1', 'AB AB', { number: 1 });
    expect(refusalOf(() => model.move('1', 'AC', { number: 3 }))).toBe('out-of-order');
    expect(model.seat('1')).toMatchObject({ moves: 1, position: [1, 0] });
  });

  test('moving back is a move', () => {
    const model = modelRoom();
    model.begin();
    model.move('1', 'AB BA');
    expect(model.seat('1')).toMatchObject({ moves: 2, movesLeft: 3 });
  });
});

describe('what can be raced', () => {
  test.each([
    [{ disks: 12 }, 4095],
    [{ disks: 7, rule: 'adjacent' }, 2186],
    [{ disks: 8, rule: 'cyclic' }, 3343],
    [{ disks: 64, start: [0, 0, 0, ...Array(61).fill(2)] }, 7],
  ] as const)('%j', (options, par) => {
    const model = modelRoom();
    model.begin(makePuzzle(options));
    expect(model.view().round?.par).toBe(par);
  });

  test.each([
    [{ disks: 13 }, /8,191 moves.*at most 4,095/],
    [{ disks: 13, rods: 4 }, /at most 12 disks/],
    [{ disks: 2, start: [2, 2] }, /already solved/],
    [{ disks: 0 }, /from 1 to 64/],
    [{ disks: 3, rods: 4, rule: 'cyclic' }, /3 rods only/],
  ] as const)('not %j', (puzzle, message) => {
    const model = modelRoom();
    expect(() => model.send('1', { type: 'start', puzzle })).toThrow(message);
    expect(model.view().activity).toBe('lobby');
  });
});

describe("the host's End", () => {
  test('calls off a round that has not begun', () => {
    const model = modelRoom();
    model.send('1', { type: 'start' });
    model.send('1', { type: 'end' });
    expect(model.view().activity).toBe('lobby');
    model.begin();
    expect(model.view().round?.number).toBe(1);
  });

  test('after an outage waits for the racers to come back, and no longer', () => {
    const model = modelRoom();
    model.begin();
    model.outage(10_000);
    model.join('1');
    model.send('1', { type: 'end' });
    model.wait(5000);
    model.join('2');
    model.wait(200);
    model.move('2', BEST, { timeMs: 4000 });
    expect(ranks(model)).toEqual([
      [2, 0],
      [1, 1],
    ]);
  });
});

test('a round ends no earlier than its last move', () => {
  const model = modelRoom({ players: 1 });
  model.begin();
  model.move('1', BEST);
  const { round } = model.view();
  expect((round?.endsAt ?? 0) - (round?.startsAt ?? 0)).toBe(40);
});
