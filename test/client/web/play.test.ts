import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Game } from '../../../client/web/pages/practice/game.ts';
import { averageOfFive, formatRecords, parseRecords, withResult } from '../../../client/web/pages/practice/records.ts';
import { firstMoveOf, routeFrom } from '../../../client/web/pages/practice/route.ts';
import { formatGame, parseGame } from '../../../client/web/pages/practice/saved-game.ts';
import { describeWrongRod } from '../../../client/web/pages/practice/wording.ts';
import { formatPuzzleQuery, parsePuzzleQuery } from '../../../client/web/share/practice-link.ts';
import { FIRST_KIND, formatKind, parseKind, puzzleOf } from '../../../client/web/share/puzzle-kind.ts';
import { makePuzzle, scramble } from '../../../shared/index.ts';
import { parseMove, parsePosition } from '../../../shared/puzzle/notation.ts';
import { RULES } from '../../../shared/puzzle/puzzle.ts';
import { judgeMove, legalTargets } from '../../../shared/puzzle/rules.ts';
import { wrongRod } from '../../../shared/solver/wrong-rod.ts';

const THREE = 'AC AB CB AC BA BC AC';

function played(game: Game, moves: string) {
  for (const [index, move] of moves.split(' ').entries()) game.move(parseMove(move), 5000 + index * 100);
  return game;
}
const tower = (disks: number, options = {}) => new Game(makePuzzle({ disks, ...options }));

describe('links', () => {
  test('are read as people write them', () => {
    const puzzle = makePuzzle({ disks: 4, start: [0, 0, 1, 2] });
    expect(formatPuzzleQuery(puzzle)).toBe('?start=AABC&goal=C&rods=3&rule=classic');
    for (const query of [formatPuzzleQuery(puzzle), '?start=aabc', '?Start=+aAbC&GOAL=c&rule=Classic&disks=4&utm=1']) {
      expect(parsePuzzleQuery(query)).toEqual(puzzle);
    }
    expect(parsePuzzleQuery('?disks=64&rods=10')).toEqual(makePuzzle({ disks: 64, rods: 10 }));
    expect(parsePuzzleQuery('?disks=2&goal=a')).toMatchObject({ start: [2, 2], goal: 0 });
    expect(parsePuzzleQuery('?utm=1')).toBeUndefined();
  });

  test.each([
    ['start=ABD', /“start”.*A to C/],
    ['start=', /“start”/],
    [`start=${'A'.repeat(65)}`, /1 to 64 disks/],
    ['start=CCC', /already on the goal/],
    ['start=AB&disks=3', /says 3.*has 2/],
    ['disks=2.5', /“disks”.*1 to 64/],
    ['rods=11', /“rods”.*3 to 10/],
    ['goal=E&rods=4', /“goal”.*A to D/],
    ['rule=easy', /classic, adjacent or cyclic/],
    ['rule=cyclic&rods=4', /3 rods only/],
    ['target=ABD', /“target”.*A to C/],
    ['target=AB&rods=4', /“target” needs 3 rods/],
    ['start=ABC&target=AB', /“target”.*3 in all/],
    ['start=AB&target=ab', /already where/],
  ])('%s says what is wrong', (query, message) => {
    expect(() => parsePuzzleQuery(query)).toThrow(message);
  });
});

describe('a shape', () => {
  test('is dealt, linked and recorded as a kind of its own', () => {
    const kind = parseKind('64 3 classic C shape');
    const puzzle = puzzleOf(kind, 'seed');
    expect(puzzle.target).toHaveLength(64);
    expect(parsePuzzleQuery(formatPuzzleQuery(puzzle))).toEqual(puzzle);
    expect(formatKind(new Game(puzzle).kind)).toBe('64 3 classic C shape');
    expect(['5 4 classic C shape', '5 3 cyclic C shape', '65 3 classic C shape'].filter(parseKind)).toEqual([]);
  });

  test('ends on its target, by the shortest route, and sets no record from a link', async () => {
    const game = new Game(parsePuzzleQuery('?start=AAB&target=BBA'));
    while (!game.solved) game.move(firstMoveOf(await routeFrom(game.puzzle, game.step)).move, 0);
    expect([game.step.made, game.step.position, game.unranked]).toEqual([5n, [1, 1, 0], 'shape']);
    expect(new Game(parsePuzzleQuery('?target=BAC')).unranked).toBe('shape');
  });
});

describe('a game', () => {
  test('is timed from its first move to its last', () => {
    expect(tower(3).elapsed(9000)).toBe(0);
    const game = played(tower(3), THREE);
    expect([game.solved, game.elapsed(9000), game.unranked]).toEqual([true, 600, undefined]);
  });

  test('undoes one-way moves, and redoing does not give the help back', () => {
    const game = played(tower(2, { rule: 'cyclic' }), 'AB BC');
    game.undo();
    expect(game.position.value).toEqual([1, 0]);
    game.redo();
    expect([game.position.value, game.unranked]).toEqual([[2, 0], 'undo']);
    game.undo();
    game.undo();
    expect(played(game, 'AB').canRedo).toBe(false);
  });

  test('counts only from the tower or a scramble just dealt', () => {
    const kind = { ...FIRST_KIND, scramble: true };
    const puzzle = puzzleOf(kind, 'seed');
    expect(new Game(puzzle, kind).unranked).toBeUndefined();
    expect(new Game(puzzle).unranked).toBe('start');
    expect(tower(2, { rule: 'cyclic', start: [1, 1] }).unranked).toBe('start');
  });

  test('is dealt with its largest disk off the goal, whichever rod that is', () => {
    for (const rule of RULES) {
      for (const goal of [0, 1, 2]) {
        for (const seed of 'abcdefgh') {
          expect(puzzleOf({ disks: 4, rods: 3, rule, goal, scramble: true }, seed).start[3]).not.toBe(goal);
        }
      }
    }
  });

  test('comes back from its text, with its redo and a long stretch of the solver', async () => {
    const game = played(tower(64), 'AB AC');
    const route = await routeFrom(game.puzzle, game.step);
    game.takeOver(2, { position: route.positionAt(2n ** 60n), made: 2n + 2n ** 60n }, 6000);
    game.move(firstMoveOf(await routeFrom(game.puzzle, game.step)).move, 7000);
    game.undo();
    const back = parseGame(formatGame(game), game.puzzle);
    expect([back.steps, back.progress]).toEqual([game.steps, game.progress]);
    expect(parseGame(formatGame(game), makePuzzle({ disks: 3 }))).toBeUndefined();
    expect(parseGame(formatGame(game).replace('"AC"', '"AB"'), game.puzzle)).toBeUndefined();
  });
});

describe('the wrong rod', () => {
  test('is judged move by move just as it is from the whole game', () => {
    const choices = fc.array(fc.nat(2), { minLength: 100, maxLength: 200 });
    const property = fc.property(fc.string(), choices, (seed, picks) => {
      const game = new Game(scramble({ disks: 5, seed }));
      const moves = [];
      for (const pick of picks) {
        const legal = [0, 1, 2].flatMap((from) =>
          legalTargets(game.puzzle, game.step.position, from).map((to) => [from, to]),
        );
        moves.push(legal[pick % legal.length]);
        game.move(moves.at(-1), 0);
        expect(game.step.astray).toEqual(wrongRod(game.puzzle, moves));
      }
    });
    fc.assert(property, { seed: 6, numRuns: 60 });
  });

  test('comes with its reason', () => {
    const said = ({ puzzle, step }: Game) => describeWrongRod(puzzle, step.position, step.astray);
    expect(said(played(tower(4), 'AC AB CB AC'))).toMatch(
      /on C, but disks 1 to 3 belong on B.*disk 4 can go from A to C/,
    );
    expect(said(played(tower(3), 'AB AC BC AB'))).toMatch(/on B, but disks 1 to 3 belong on C, the goal/);
  });
});

describe('beyond the tables', () => {
  test.each([
    [4, 14, 113n, true],
    [5, 13, 55n, false],
  ])('hints lead all the way on %i rods with %i disks', async (rods, disks, length, proven) => {
    const game = tower(disks, { rods });
    expect(await routeFrom(game.puzzle, game.step)).toMatchObject({ length, proven });
    while (!game.solved && game.step.made < length) {
      const { move, disk } = firstMoveOf(await routeFrom(game.puzzle, game.step));
      expect(judgeMove(game.puzzle, game.step.position, move)).toEqual({ ok: true, disk });
      game.move(move, 0);
    }
    expect(game.solved).toBe(true);
  });

  test('nothing is known off that way, until the large disks are home', async () => {
    const lost = played(tower(20, { rods: 4 }), 'AB BC');
    expect(await routeFrom(lost.puzzle, lost.step)).toBeUndefined();
    const late = tower(20, { rods: 4, start: parsePosition(`AB${'D'.repeat(18)}`) });
    expect(await routeFrom(late.puzzle, late.step)).toMatchObject({ length: 2n, proven: true });
  });
});

describe('records', () => {
  const result = (timeMs: number, moves = 7, par = 7) => ({ timeMs, moves, par });

  test('keep time and moves apart, and average the middle three of the last five', () => {
    let records = [];
    const feats = [result(900, 9), result(1000), result(500, 11), result(9000), result(800), result(9900)].map(
      (next) => {
        const updated = withResult(records, FIRST_KIND, next);
        records = updated.records;
        return updated.feats;
      },
    );
    expect(feats).toEqual([['first'], ['moves'], ['time'], [], ['average'], []]);
    expect(records).toMatchObject([{ timeMs: 500, moves: 7, solves: 6, bestAverageMs: 900 }]);
    expect(averageOfFive(records[0].latest)).toBe(3600);
  });

  test('do not reward a short scramble', () => {
    const kind = { ...FIRST_KIND, scramble: true };
    const { records } = withResult([], kind, result(900, 7, 7));
    expect(withResult(records, kind, result(900, 5, 4)).feats).toEqual([]);
  });

  test('lose only the lines that are junk', () => {
    const { records } = withResult([], FIRST_KIND, result(900));
    const good = formatRecords(records);
    const damaged = [
      ['900', '-1'],
      ['900', '"9"'],
      ['[900]', '""'],
      ['3 3', '3 99'],
      ['}', ''],
    ].map(([a, b]) => good.replace(a, b));
    expect(parseRecords(['null', '[]', '', ...damaged, good].join('\n'))).toEqual(records);
    expect(parseKind(formatKind({ ...FIRST_KIND, disks: 13, rods: 4, scramble: true }))).toBeUndefined();
  });
});
