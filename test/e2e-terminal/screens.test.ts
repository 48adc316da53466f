// States and links that are awkward to get from a real server, given straight to the code that reads them.
import { expect, test } from 'vitest';
import type { PlayerState, RoomState } from '../../client/sdk/index.ts';
import { endOf, toLine } from '../../client/terminal/drawing/rows.ts';
import { clip } from '../../client/terminal/drawing/text.ts';
import { roomLink, wholeNumber } from '../../client/terminal/input.ts';
import { drawRoom } from '../../client/terminal/views/frame.ts';
import { makePuzzle, type Puzzle } from '../../shared/index.ts';
import { DEFAULT_SETTINGS } from '../../shared/view/state.ts';

function stateOf(names: string[], puzzle: Puzzle, stage: 'playing' | 'results' = 'playing'): RoomState {
  const seat = { status: stage === 'playing' ? 'playing' : 'finished', moves: 0, position: puzzle.start } as const;
  const players = names.map(
    (name, index): PlayerState => ({
      ...{ id: String(index + 1), name, kind: 'person', connected: true, watching: false, ready: false, score: 0 },
      seat: { ...seat, rank: stage === 'results' ? index + 1 : undefined },
    }),
  );
  return {
    ...{ code: 'CF2GH3', kind: 'race', version: 1, hostId: '1', creatorId: '1', locked: false, paused: false },
    ...{ settings: DEFAULT_SETTINGS, activity: 'race', activityNumber: 1, players },
    round: {
      id: 'round',
      number: 1,
      puzzle,
      par: 7,
      stage,
      winBy: 'time',
      startsAt: 0,
      seated: names.length,
      finished: stage === 'results' ? names.length : 0,
    },
  };
}

function draw(state: RoomState, playerId?: string, size = { columns: 80, rows: 24 }) {
  const room = {
    state,
    playerId,
    connection: 'connected',
    position: undefined,
    moveCount: 0,
    roomNow: () => 0,
    runNow: () => undefined,
  } as const;
  const link = new URL('http://127.0.0.1/r/CF2GH3');
  const rows = drawRoom({ room, link, liftedFrom: undefined, notice: undefined, hints: [['q', 'quit']] }, size);
  return { rows, text: rows.map((spans) => toLine(spans, false)).join('\n') };
}

const crowd = Array.from({ length: 500 }, (_, index) => `${index + 1} ${'名'.repeat(20)}`);

test('a name sends no escape, control or bidi code, even if the server lets it through', () => {
  const name = 'E\x1b[2J\x9b\x07\r\n\u202e\u2066\u200f\u061c\u2028ve';
  const racing = stateOf([name], makePuzzle({ disks: 3 }));
  for (const state of [
    racing,
    stateOf([name], makePuzzle({ disks: 3 }), 'results'),
    { ...racing, activity: 'lobby' as const },
  ]) {
    const { text } = draw(state);
    expect(text).toContain('E[2Jve');
    expect(text.replaceAll('\n', '')).not.toMatch(/[\p{C}\p{Zl}]/u);
  }
});

test('an activity that it does not know gets a calm line, and a pause is shown', () => {
  const { text } = draw({
    ...stateOf(['Owl'], makePuzzle({ disks: 3 })),
    activity: 'something new',
    round: undefined,
    paused: true,
  });
  expect(text).toMatch(/only a browser can show\. +Paused\n/);
});

test('exploring is not called a race, nor a program that stops short a solution', () => {
  const puzzle = makePuzzle({ disks: 2 });
  const racing = stateOf(['Owl'], puzzle);
  expect(draw({ ...racing, activity: 'explore' }).text).toContain('Exploring: there is no clock.');
  const run = { puzzle, method: 'given', length: '1', playing: false, anchorMove: '1', anchorPosition: [1, 0] };
  expect(draw({ ...racing, activity: 'run', round: undefined, run }).text).toContain('Stopped');
});

test.each([
  [3, 1],
  [3, 12],
  [4, 12],
  [10, 10],
])('on %d rods with %d disks, 80 by 24 holds the board, the leader and you among 500', (rods, disks) => {
  const { rows, text } = draw(stateOf(crowd, makePuzzle({ rods, disks })), '400');
  expect(rows).toHaveLength(24);
  expect(Math.max(...rows.map(endOf))).toBeLessThanOrEqual(80);
  for (let disk = 1; disk <= disks; disk++) expect(text).toMatch(new RegExp(`[ ▐█]${disk}█`));
  expect(text).toMatch(/ 1 +1 名.*›400 +400 名/s);
});

test('no size of window breaks a screen', () => {
  const states = (['playing', 'results'] as const).map((stage) =>
    stateOf(crowd.slice(0, 9), makePuzzle({ rods: 10, disks: 10 }), stage),
  );
  for (const state of states)
    for (const columns of [1, 2, 9, 30, 55, 300])
      for (const rows of [4, 5, 8, 17, 90])
        for (const playerId of ['1', undefined])
          expect(draw(state, playerId, { columns, rows }).rows).toHaveLength(rows);
});

test('text is cut between characters, with room for wide ones', () => {
  expect([clip('Zoë', 3), clip('Zoe\u0308 B', 4), clip('子猫太郎', 6), clip('a👩‍🔬b', 4)]).toEqual([
    'Zoë',
    'Zoe\u0308…',
    '子猫…',
    'a…',
  ]);
});

test.each([
  [' <https://school.example/hanoi/r/cf2-gh3?from=chat>. ', 'https://school.example'],
  ['school.example/w/CF2GH3/', 'https://school.example'],
  ['192.168.1.20:3000/r/CF2GH3', 'http://192.168.1.20:3000'],
  ['localhost:3000/r/CF2GH3', 'http://localhost:3000'],
])('%s is a link', (typed, origin) => {
  const { url, code } = roomLink(typed);
  expect([url.origin, code]).toEqual([origin, 'CF2GH3']);
});

test.each(['', 'CF2GH3', 'https://school.example/', 'ftp://school.example/r/CF2GH3', 'https://school.example/r/CF2'])(
  '"%s" is not a link',
  (typed) => {
    expect(() => roomLink(typed)).toThrow('whole link');
  },
);

test('numbers may be grouped in threes, and in no other way', () => {
  for (const typed of ['1000', ' 1,000 ', '1 000', '1_000', '１０００'])
    expect(wholeNumber(typed, 'It', 0, 5000)).toBe(1000n);
  for (const typed of ['', '1,00', '0.500', '-1', '1e3', '0x10'])
    expect(() => wholeNumber(typed, 'It', 0, 5000)).toThrow('from 0 to 5,000');
});

test("a shape's target is outlined and listed at any size, and no rod is the goal", () => {
  const state = stateOf(['Owl'], makePuzzle({ disks: 4, start: [0, 0, 1, 1], target: [2, 1, 2, 2] }));
  expect(draw(state, '1').text).toMatch(/░4░/);
  for (const size of [
    { columns: 80, rows: 24 },
    { columns: 40, rows: 11 },
  ]) {
    const { text } = draw(state, '1', size);
    expect(text).toContain('Goal A: none  B: 2  C: 4 3 1');
    expect(text).not.toMatch(/ goal|\*/);
  }
});

test('a match shows its round, a head start, the last call and the standings', () => {
  const puzzle = makePuzzle({ disks: 3 });
  const standings = [
    { playerId: '2', name: 'Fox', points: 4, rank: 1, gained: 2 },
    { playerId: '1', name: 'Owl', points: 3, rank: 2, gained: 1 },
    { playerId: '9', name: 'Gone', points: 1, rank: 3, gained: 0 },
  ];
  const match = { rounds: 5, played: 2, over: false, headStarts: true, kind: 'scramble', standings, nextAt: 9000 };
  const [racing, over] = (['playing', 'results'] as const).map((stage) => {
    const state = stateOf(['Owl', 'Fox'], puzzle, stage);
    Object.assign(state.players[0].seat, {
      start: [1, 1, 2],
      par: 3,
      moves: 3,
      closest: { movesLeft: 2, timeMs: 14_000 },
    });
    return { ...state, match, round: { ...state.round, lastCallMs: 1000 } };
  });
  expect(draw(racing, '1').text).toMatch(/Round 3 of 5 · 3 disks · best possible 3 +Last call: 0:19.0 left/);
  expect(draw(racing, '1').text).toContain('You have a head start of 4 moves.');
  expect(draw(over, '1').text).toMatch(
    /1 +Fox +4 points +\+2.*\n.*2 +Owl +3 points +\+1.*perfect.*\n.*3 +Gone +1 point/,
  );
  expect(draw(over, '1').text).toMatch(/Round 2 of 5.*The next round begins in 9 s/s);
  expect(draw({ ...over, match: { ...match, over: true } }).text).toContain('Fox wins the match.');
});

test('a lobby that stands in for a relay says where that is played', () => {
  const { round: _round, ...state } = stateOf(['Owl'], makePuzzle({ disks: 3 }));
  const { text } = draw({ ...state, activity: 'lobby', needs: 'relay' }, '1');
  expect(text).toContain('A relay is under way. It is played in a browser.');
  expect(text).not.toContain('press s');
});
