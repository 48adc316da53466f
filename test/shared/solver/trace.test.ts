import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePuzzle, towerOn } from '../../../shared/puzzle/puzzle.ts';
import { bestSplit } from '../../../shared/solver/frame-stewart.ts';
import { momentAt, stepOut, stepOver } from '../../../shared/solver/moment.ts';
import { formulaTimeline } from '../../../shared/solver/timeline.ts';
import { LESSON_METHODS, outermostCall, stepsPlayed, traceOf } from '../../../shared/solver/trace.ts';

/** Really recurses, and notes the stack after every call, move and return. */
function run({ disks, rods, start: [from], goal }, method) {
  const [stack, moves] = [[], []];
  const steps = [];
  const note = (event) => steps.push({ event, stack: [...stack], moves: moves.length });
  function move(source, destination) {
    moves.push([source, destination]);
    note('move');
  }
  function hanoi(number, source, destination, auxiliary) {
    stack.push({ number, source, destination, auxiliary });
    note('call');
    const [spare, ...others] = auxiliary;
    if (number === 1) move(source, destination);
    else if (method === 'recursive') {
      hanoi(number - 1, source, spare, [destination]);
      move(source, destination);
      hanoi(number - 1, spare, destination, [source]);
    } else {
      const { parked } = bestSplit(number, auxiliary.length + 2);
      hanoi(parked, source, spare, [...others, destination]);
      hanoi(number - parked, source, destination, others);
      hanoi(parked, spare, destination, [...others, source]);
    }
    stack.pop();
    note('return');
  }
  note('start');
  const spares = [...Array(rods).keys()].filter((rod) => rod !== from && rod !== goal);
  hanoi(disks, from, goal, method === 'recursive' ? [spares[0]] : spares);
  return { steps, moves };
}

const towers = (maxDisks: number) =>
  fc
    .tuple(fc.integer({ min: 1, max: maxDisks }), fc.integer({ min: 3, max: 10 }), fc.nat(), fc.nat())
    .map(([disks, rods, from, ahead]) =>
      makePuzzle({ disks, rods, start: towerOn(from % rods, disks), goal: (from + 1 + (ahead % (rods - 1))) % rods }),
    );
const recursions = fc.constantFrom('recursive', 'frame-stewart');

test('at every step the stack, the moves, step over and step out are those of a real recursive run', () => {
  fc.assert(
    fc.property(towers(8), recursions, (puzzle, method) => {
      const { steps, moves } = run(puzzle, method);
      const [trace, root] = [traceOf(puzzle, method), outermostCall(puzzle, method)];
      expect(moves).toEqual([...formulaTimeline(puzzle, method).moves()]);
      expect([trace.length, trace.moveCount]).toEqual([BigInt(steps.length - 1), BigInt(moves.length)]);

      const firstAfter = (step, depth) => {
        const found = steps.findIndex((later, index) => index > step && later.stack.length <= depth);
        return BigInt(found < 0 ? step : found);
      };
      const derived = steps.map((_, index) => {
        const step = BigInt(index);
        const { event, stack } = momentAt(root, step);
        return {
          event,
          stack: stack.map(({ number, source, destination, auxiliary }) => ({
            number,
            source,
            destination,
            auxiliary,
          })),
          moves: Number(trace.movesAt(step)),
          over: stepOver(root, step),
          out: stepOut(root, step),
        };
      });
      expect(derived).toEqual(
        steps.map((real, step) => ({
          ...real,
          over: firstAfter(step, real.stack.length),
          out: firstAfter(step, real.stack.length - 1),
        })),
      );
      expect([0, ...moves].map((_, move) => Number(trace.stepOfMove(BigInt(move))))).toEqual(
        steps.flatMap(({ event }, step) => (event === 'start' || event === 'move' ? [step] : [])),
      );
    }),
    { seed: 5, numRuns: 40 },
  );
});

test('up to 64 disks, the call on top of the stack makes the move that the timeline makes', () => {
  fc.assert(
    fc.property(towers(64), recursions, fc.bigInt(0n, 2n ** 64n), (puzzle, method, pick) => {
      const [trace, timeline] = [traceOf(puzzle, method), formulaTimeline(puzzle, method)];
      const move = 1n + (pick % timeline.length);
      const step = trace.stepOfMove(move);
      expect([trace.movesAt(step - 1n), trace.movesAt(step)]).toEqual([move - 1n, move]);
      const { event, call } = momentAt(outermostCall(puzzle, method), step);
      const [disk, before] = [call.skipped + call.number - 1, timeline.positionAt(move - 1n)];
      expect([event, before[disk]]).toEqual(['move', call.source]);
      expect(timeline.positionAt(move)).toEqual(before.with(disk, call.destination));
    }),
    { seed: 5, numRuns: 100 },
  );
});

test('step numbers, which links and stored rooms hold, never change', () => {
  const stepsOfMoves = (options, method) => {
    const trace = traceOf(makePuzzle(options), method);
    const moves = Array.from({ length: Number(trace.moveCount) }, (_, move) => trace.stepOfMove(BigInt(move + 1)));
    return `${moves.join(' ')} of ${trace.length}`;
  };
  expect(stepsOfMoves({ disks: 1 }, 'recursive')).toBe('2 of 3');
  expect(stepsOfMoves({ disks: 3 }, 'recursive')).toBe('4 6 8 11 14 16 18 of 21');
  expect(stepsOfMoves({ disks: 3 }, 'iterative')).toBe('1 2 3 4 5 6 7 of 7');
  expect(stepsOfMoves({ disks: 3, rods: 4 }, 'frame-stewart')).toBe('3 7 10 13 17 of 19');
  expect(LESSON_METHODS.map((method) => traceOf(makePuzzle({ disks: 64, rods: 4 }), method).length)).toEqual([
    55_340_232_221_128_654_845n,
    18_446_744_073_709_551_615n,
    73_731n,
  ]);
});

test('a playing lesson makes `speed` moves a second', () => {
  const puzzle = makePuzzle({ disks: 64 });
  expect(stepsPlayed(traceOf(puzzle, 'recursive'), 1_000_000, 2000)).toBe(6_000_000n);
  expect(stepsPlayed(traceOf(puzzle, 'iterative'), 0.25, 7999)).toBe(1n);
  expect(stepsPlayed(traceOf(puzzle, 'recursive'), 1, -5)).toBe(0n);
});

test('what a lesson cannot show is refused with what it can', () => {
  const refusal = (words: string) =>
    expect.objectContaining({ name: 'RangeError', message: expect.stringContaining(words) });
  const tracing = (options, method) => () => traceOf(makePuzzle({ disks: 2, ...options }), method);
  expect(tracing({}, 'shortest')).toThrow(refusal('recursive, iterative or frame-stewart'));
  expect(tracing({ rule: 'cyclic' }, 'recursive')).toThrow(refusal('classic rule'));
  expect(tracing({ start: [0, 1] }, 'iterative')).toThrow(refusal('full tower'));
  expect(tracing({ goal: 0 }, 'frame-stewart')).toThrow(refusal('not the goal'));
  expect(() => tracing({}, 'recursive')().movesAt(10n)).toThrow(refusal('from 0 to 9'));
  expect(() => tracing({}, 'recursive')().stepOfMove(4n)).toThrow(refusal('from 0 to 3'));
});
