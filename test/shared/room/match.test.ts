import { describe, expect, test } from 'vitest';
import { formatMove } from '../../../shared/puzzle/notation.ts';
import { makePuzzle } from '../../../shared/puzzle/puzzle.ts';
import { nextDeadline } from '../../../shared/room/decide.ts';
import { guideFor } from '../../../shared/solver/guides.ts';
import { afterThrowing, evenness, MIXED_GROUP, playEvening } from '../../support/matches.ts';
import { modelRoom, refusalOf } from '../../support/model.ts';

function inMatch(players: number, options = {}, kind: 'race' | 'class' = 'race') {
  const model = modelRoom({ players, kind });
  const { room, moment } = model;
  const match = () => model.view().match;
  const toNext = () => model.wait(nextDeadline(room) - moment.now);
  /** So many best moves, or all, each after this long. */
  function solve(player: string, gapMs = 100, count = Number.POSITIVE_INFINITY) {
    const seat = room.activity.seats.get(player);
    for (let made = 0; made < count && seat.canMove; made++) {
      model.wait(gapMs);
      model.move(player, formatMove(guideFor(seat.task.puzzle).bestMove(seat.tower.position)));
    }
  }
  /** Those listed finish in that order, and the others give up. */
  function playRound(...order: string[]) {
    toNext();
    for (const player of order) solve(player, 20);
    for (const seat of room.activity.seats.values()) if (seat.canMove) model.send(seat.player, { type: 'give-up' });
  }
  model.send('1', { type: 'start-match', options });
  const points = () => match().standings.map(({ playerId, points, rank }) => [playerId, points, rank]);
  return { ...model, match, toNext, solve, playRound, points, stage: () => model.view().round.stage };
}

test('a round scores one for finishing and one for each rival beaten, and the last counts double', () => {
  const { playRound, toNext, points, match } = inMatch(3, { rounds: 2, headStarts: false });
  playRound('1', '2');
  expect(points()).toEqual([
    ['1', 3, 1],
    ['2', 2, 2],
    ['3', 0, 3],
  ]);
  toNext();
  playRound('3', '2', '1');
  expect(points()).toEqual([
    ['2', 6, 1],
    ['3', 6, 1],
    ['1', 5, 3],
  ]);
  expect(match()).toMatchObject({ played: 2, over: true });
  expect(match().nextAt).toBeUndefined();
});

test("a room's first match is gentle, and later ones mix in four rods and shapes", () => {
  const [first, second] = playEvening(1, { ...MIXED_GROUP, matches: 2 }).map(({ rounds }) => rounds);
  expect(first.map(({ kind }) => kind)).toEqual(['tower', 'scramble', 'scramble', 'fewest', 'sprint']);
  expect([first[0].par, first[3].winBy, first[3].seats.some(({ start }) => start)]).toEqual([15, 'moves', false]);
  expect([second.some(({ puzzle }) => puzzle.rods === 4), second.some(({ puzzle }) => puzzle.target)]).toEqual([
    true,
    true,
  ]);
});

describe('the last call', () => {
  test('gives 15 seconds once half have finished, and each new closest position restores 5, up to 45', () => {
    const { toNext, solve, wait, view, move, stage, seat } = inMatch(4);
    toNext();
    solve('1');
    expect(view().round.lastCallMs).toBeUndefined();
    solve('2');
    expect(view().round.lastCallMs).toBe(3000);
    solve('3', 14_000, 1);
    // Going back and forth is no nearer.
    move('3', 'BA AB');
    solve('4', 0, 1);
    solve('4', 4900, 1);
    wait(200);
    expect(refusalOf(() => move('3', 'AC'))).toBe('round-over');
    solve('4', 4200, 6);
    expect([stage(), seat('4').moves]).toEqual(['playing', 8]);
    wait(1001);
    expect(stage()).toBe('results');
  });

  test('does not wait for closed tabs, and comes after two minutes whatever happens', () => {
    const { toNext, solve, drop, wait, view, stage } = inMatch(5);
    toNext();
    for (const player of ['3', '4', '5']) {
      solve(player, 0, 1);
      drop(player);
    }
    solve('1');
    wait(3500);
    expect(view().round.lastCallMs).toBe(5000);
    wait(15_300);
    expect(stage()).toBe('results');
    toNext();
    toNext();
    toNext();
    expect([view().round.number, view().round.lastCallMs]).toEqual([2, 120_000]);
  });
});

test('the next round comes sooner when all are ready, later for a review, and not while held or no one is here', () => {
  const { playRound, send, match, moment, drop, join, wait, view } = inMatch(2);
  playRound('1', '2');
  const dueIn = () => match().nextAt && match().nextAt - moment.now;
  expect(dueIn()).toBe(12_000);
  send('2', { type: 'set-reviewing', reviewing: true });
  wait(20_000);
  expect(dueIn()).toBe(40_000);
  send('2', { type: 'set-reviewing', reviewing: false });
  expect(dueIn()).toBe(4000);
  send('1', { type: 'hold-match', held: true });
  wait(100_000);
  send('1', { type: 'hold-match', held: false });
  drop('1');
  drop('2');
  wait(100_000);
  join('1');
  join('3');
  expect([dueIn(), view().round.number]).toEqual([4000, 1]);
  for (const player of ['1', '3']) send(player, { type: 'set-ready', ready: true });
  expect([view().round.number, view().round.seated]).toEqual([2, 2]);
});

test('in a room of more than eight the top two race for first place, and the rest pick a winner', () => {
  const { playRound, toNext, match, send, view, points, join } = inMatch(9, { rounds: 2, headStarts: false });
  playRound('4', '7', '1');
  send('1', { type: 'pick-winner', playerId: '7' });
  expect(refusalOf(() => send('2', { type: 'pick-winner', playerId: '1' }))).toBe('no-such-player');
  expect(match().finalists).toMatchObject([
    { playerId: '4', picks: 0 },
    { playerId: '7', picks: 1 },
  ]);
  toNext();
  join('10');
  expect(
    view()
      .players.filter(({ seat }) => seat)
      .map(({ id }) => id),
  ).toEqual(['4', '7']);
  playRound('7');
  expect(points().slice(0, 3)).toEqual([
    ['7', 12, 1],
    ['4', 9, 2],
    ['1', 7, 3],
  ]);
});

test('a pick leaves with its maker', () => {
  const { playRound, match, send } = inMatch(9, { rounds: 2, headStarts: false });
  playRound('4', '7');
  for (const player of ['2', '3']) send(player, { type: 'pick-winner', playerId: '7' });
  send('2', { type: 'leave' });
  expect(match().finalists.map(({ picks }) => picks)).toEqual([0, 1]);
});

test('awards follow from the moves', () => {
  const { toNext, solve, move, match } = inMatch(2, { rounds: 1 });
  toNext();
  move('2', 'AC CA');
  solve('1', 100, 14);
  solve('2', 50);
  solve('1', 1000);
  const awards = match().standings.map(({ playerId, awards }) => [playerId, awards.map(({ kind }) => kind)]);
  expect(awards).toEqual([
    ['2', ['comeback', 'fastest']],
    ['1', ['accurate', 'flawless']],
  ]);
});

test('a class sees only the leaders of the standings', () => {
  const { playRound, view } = inMatch(6, {}, 'class');
  playRound('2', '3', '4', '5', '6');
  expect(view('pupils').match.standings.map(({ playerId }) => playerId)).toEqual(['2', '3', '4']);
  expect(view('teacher').match.standings).toHaveLength(5);
});

test('a head start that is not played does not beat someone who got part of the way', () => {
  const model = modelRoom();
  model.room.members.get('1').paces = [{ covered: 30, ms: 10_000 }];
  model.room.members.get('2').paces = [{ covered: 3, ms: 10_000 }];
  model.begin(makePuzzle({ disks: 5 }), { headStarts: true });
  model.move('1', 'AC AB CB AC');
  model.send('1', { type: 'end' });
  model.wait(1000);
  expect([model.seat('1'), model.seat('2')]).toMatchObject([
    { movesLeft: 27, rank: 1 },
    { movesLeft: 3, rank: 2 },
  ]);
});

test('with head starts each of a mixed group wins, and all finish close together', () => {
  const { won, lastToFirst } = evenness(MIXED_GROUP, 40);
  expect(Math.min(...won)).toBeGreaterThanOrEqual(0.1);
  expect(lastToFirst).toBeLessThanOrEqual(1.7);
});

test('throwing the first round does not pay', () => {
  const [honest, ...thrown] = [1, 0.5, 0].map((speed) => afterThrowing('expert', speed, 25).points);
  expect(Math.max(...thrown)).toBeLessThan(honest);
});
