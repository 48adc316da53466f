import { expect, test } from 'vitest';
import { makePuzzle, scramble } from '../../../shared/index.ts';
import { prepareSolver } from '../../../shared/solver/solver-for.ts';
import { parseLog } from '../../../shared/view/move-log.ts';
import { BOT_STRENGTHS } from '../../../shared/view/state.ts';
import { modelRoom, refusalOf } from '../../support/model.ts';

const DAY = 86_400_000;
const four = makePuzzle({ disks: 4 });
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

/** The host is player 1, and the bots follow from the weakest. */
function withBots() {
  const model = modelRoom({ players: 1 });
  for (const strength of BOT_STRENGTHS) model.send('1', { type: 'add-bot', strength });
  return model;
}

test('stronger bots are faster and waste less, and all of them err, hesitate and vary', () => {
  const { begin, wait, send, seat } = withBots();
  const runs = Array.from({ length: 60 }, () => {
    begin(four);
    wait(DAY);
    send('1', { type: 'give-up' });
    return ['2', '3', '4'].map(seat);
  });
  const of = (bot: number) => runs.map((seats) => seats[bot]);
  const [seconds, waste] = [({ timeMs }) => timeMs / 1000, ({ moves }) => moves - 15].map((figure) =>
    [0, 1, 2].map((bot) => mean(of(bot).map(figure))),
  );
  expect(seconds[0]).toBeGreaterThan(1.5 * seconds[1]);
  expect(seconds[1]).toBeGreaterThan(1.5 * seconds[2]);
  expect([seconds[0] < 60, seconds[2] > 5]).toEqual([true, true]);
  expect([waste[0] > waste[1], waste[1] > waste[2], waste[2] > 0]).toEqual([true, true, true]);
  expect(new Set(of(2).map(({ timeMs }) => timeMs)).size).toBeGreaterThan(50);

  // In a flawless run, move 9 starts a tower of three, and move 10 is forced.
  const flawless = of(1).flatMap(({ moves, log }) => (moves === 15 ? [parseLog(log)] : []));
  const thinks = (move: number) => mean(flawless.map((log) => log[move - 1].timeMs - log[move - 2].timeMs));
  expect(thinks(9)).toBeGreaterThan(1.5 * thinks(10));
});

test.each([
  makePuzzle({ disks: 1 }),
  makePuzzle({ disks: 8 }),
  makePuzzle({ disks: 5, rule: 'cyclic' }),
  makePuzzle({ disks: 4, rule: 'adjacent' }),
  scramble({ disks: 6, rods: 4, seed: 'bots' }),
  scramble({ disks: 6, rods: 10, seed: 'bots' }),
])('every bot finishes $disks disks on $rods rods under the $rule rule', async (puzzle) => {
  await prepareSolver(puzzle);
  const { begin, wait, view } = withBots();
  begin(puzzle);
  wait(DAY);
  const { players, round } = view();
  expect(players.slice(1).map(({ seat }) => seat?.status)).toEqual(['finished', 'finished', 'finished']);
  expect(players[1]?.seat?.moves).toBeLessThan(3 * round.par + 10);
});

test('bots move in real time, and play the same whether or not anyone waits for them', () => {
  const logs = [20_000, 0].map((waited) => {
    const { begin, wait, send, seat, view } = withBots();
    begin(four);
    wait(waited);
    expect(parseLog(seat('2').log).at(-1)?.timeMs ?? 0).toBeLessThanOrEqual(waited);
    expect(seat('2')?.moves > 0).toBe(waited > 0);
    send('1', { type: 'give-up' });
    expect(view().round?.stage).toBe('results');
    return ['2', '3', '4'].map((bot) => seat(bot)?.log);
  });
  expect(logs[0]).toEqual(logs[1]);
});

test('a bot stops at the time limit, outlasts an outage, and never hosts', () => {
  const { begin, wait, outage, join, seat, view, drop, send } = withBots();
  begin(four, { timeLimitMs: 5000 });
  wait(1000);
  outage(2000);
  join('1');
  send('1', { type: 'give-up' });
  expect(view().round?.stage).toBe('results');
  const last = parseLog(seat('4').log).at(-1).timeMs;
  expect([last > 3000, last <= 5000]).toEqual([true, true]);
  drop('1');
  wait(DAY);
  expect(view()).toMatchObject({
    hostId: '1',
    players: [{}, ...BOT_STRENGTHS.map(() => ({ kind: 'bot', connected: true }))],
  });
});

test('a repeated request adds one bot, and a room has only so many', () => {
  const { send, view } = modelRoom({ players: 1 });
  for (const key of 'aabcdefgh') send('1', { type: 'add-bot', strength: 'regular', key });
  expect(view().players).toHaveLength(9);
  expect(refusalOf(() => send('1', { type: 'add-bot', strength: 'regular' }))).toBe('room-full');
  send('1', { type: 'remove', playerId: '2' });
  send('1', { type: 'add-bot', strength: 'expert' });
  expect(view().players.at(-1)).toMatchObject({ name: 'Expert', kind: 'bot' });
});

test('bots that are still catching up when the server fails keep their times, and hold up no one afterwards', () => {
  const { begin, outage, moment, view, seat, join } = withBots();
  begin(four, { timeLimitMs: 30_000 });
  moment.now += 600_000;
  outage(1000);
  moment.now += 60_000;
  join('1');
  expect(view().round?.stage).toBe('results');
  expect(seat('4')?.timeMs).toBeLessThan(30_000);

  const hurried = withBots();
  hurried.join('5');
  hurried.begin(makePuzzle({ disks: 8 }));
  for (const person of ['1', '5']) hurried.send(person, { type: 'give-up' });
  hurried.wait(60_000);
  hurried.send('5', { type: 'take-hosting' });
  expect(hurried.view().hostId).toBe('5');
});
