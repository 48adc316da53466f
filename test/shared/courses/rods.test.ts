import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  Disk,
  IllegalArgumentException,
  IllegalStateException,
  NoSuchElementException,
  Rod,
  TowerOfHanoi,
} from '../../../shared/courses/rods/index.ts';

afterEach(() => vi.restoreAllMocks());

function printedBy(action: () => void) {
  let printed = '';
  vi.spyOn(console, 'log').mockImplementation((line) => {
    printed += `${line}\n`;
  });
  action();
  return printed;
}

function rodWith(maxHeight: number, ...sizes: number[]) {
  const rod = new Rod(maxHeight, 0);
  for (const size of sizes) rod.push(new Disk(size));
  return rod;
}

test.each([
  [new Disk(1), 'compareTo toString'],
  [new Rod(1, 1), 'compareTo isEmpty isFull peek pop push toString'],
  [new TowerOfHanoi(3, 1), 'isSolved moveDisk solve toString'],
])("class %# has exactly the assignment's public members", (instance, members) => {
  const names = [instance, Object.getPrototypeOf(instance)].flatMap(Object.getOwnPropertyNames);
  expect(names.filter((name) => name !== 'constructor').sort()).toEqual(members.split(' '));
});

test("the exceptions are errors with Java's names", () => {
  const errors = [new IllegalArgumentException(), new IllegalStateException(), new NoSuchElementException()];
  expect(errors.map(String)).toEqual(['IllegalArgumentException', 'IllegalStateException', 'NoSuchElementException']);
  for (const error of errors) expect(error).toBeInstanceOf(Error);
});

describe('Disk', () => {
  test('is drawn around its size', () => {
    expect([1, 2, 3, 9].map((size) => `${new Disk(size)}`)).toEqual(['<1>', '<=2=>', '<==3==>', '<========9========>']);
  });

  test.each([0, 10, -1, 1.5, Number.NaN])('has no size %d', (size) => {
    expect(() => new Disk(size)).toThrow(IllegalArgumentException);
  });

  test('compares as +1, -1 or 0', () => {
    expect([new Disk(1), new Disk(9), new Disk(5), null].map((other) => new Disk(5).compareTo(other))).toEqual([
      1, -1, 0, 0,
    ]);
  });
});

describe('Rod', () => {
  test('is drawn top first and centred', () => {
    expect(`${new Rod(3, 2)}`).toBe('   |   \n  <1>  \n <=2=> \n');
    expect(`${new Rod(0, 0)}`).toBe('');
    expect(`${rodWith(1, 3)}`).toBe('<==3==>\n');
  });

  test('gives back the same objects, in any order of sizes', () => {
    const [small, large] = [new Disk(1), new Disk(2)];
    const rod = new Rod(2, 0);
    expect([rod.isEmpty(), rod.isFull()]).toEqual([true, false]);
    rod.push(small);
    rod.push(large);
    expect([rod.isEmpty(), rod.isFull()]).toEqual([false, true]);
    expect(() => rod.push(small)).toThrow(IllegalStateException);
    expect(rod.peek()).toBe(large);
    expect(rod.pop()).toBe(large);
    expect(rod.pop()).toBe(small);
    expect(() => rod.pop()).toThrow(NoSuchElementException);
    expect(() => rod.peek()).toThrow(NoSuchElementException);
    expect(rod.isEmpty()).toBe(true);
  });

  test.each([
    [2, 3],
    [-1, 0],
    [2, -1],
    [10, 10],
  ])('of height %d cannot start with %d disks', (height, disks) => {
    expect(() => new Rod(height, disks)).toThrow(IllegalArgumentException);
  });

  test('judges a move', () => {
    const rod = rodWith(3, 2);
    expect([rodWith(3), rodWith(3, 3), rodWith(3, 2)].map((other) => rod.compareTo(other))).toEqual([1, 1, 1]);
    expect([rodWith(3, 1), rodWith(1, 3), rodWith(0), rod].map((other) => rod.compareTo(other))).toEqual([
      -1, -1, -1, -1,
    ]);
    expect([rod.compareTo(null), rodWith(3).compareTo(rod), rodWith(3).compareTo(rodWith(1, 1))]).toEqual([0, 0, 0]);
  });
});

describe('TowerOfHanoi', () => {
  test("draws the assignment's example", () => {
    const tower = new TowerOfHanoi(3, 5);
    printedBy(() => {
      tower.solve(4, 0, 1, 2);
      tower.solve(2, 1, 0, 2);
    });
    expect(`${tower}`).toBe(
      '     |          |          |     \n' +
        '     |          |          |     \n' +
        '    <1>         |          |     \n' +
        '   <=2=>     <==3==>       |     \n' +
        '<====5====> <===4===>      |     \n',
    );
  });

  test('warns of an illegal move, and changes nothing', () => {
    const tower = new TowerOfHanoi(3, 2);
    expect(printedBy(() => tower.moveDisk(0, 1))).toBe('');
    for (const [source, destination] of [
      [0, 1],
      [2, 0],
      [1, 1],
    ] as const) {
      expect(printedBy(() => tower.moveDisk(source, destination))).toBe('WARNING: Illegal move.\n');
    }
    expect(`${tower}`).toBe('  |    |    |  \n<=2=> <1>   |  \n');
  });

  test('throws for a width or an index out of range, and changes nothing', () => {
    const tower = new TowerOfHanoi(3, 1);
    const wrong = [
      () => new TowerOfHanoi(0, 3),
      () => new TowerOfHanoi(3, 10),
      () => tower.moveDisk(0, 3),
      () => tower.moveDisk(-1, 0),
      () => tower.solve(1, 0, 2, 3),
      () => tower.solve(-1, 0, 2, 1),
    ];
    for (const action of wrong) expect(action).toThrow(IllegalArgumentException);
    expect(`${tower}`).toBe('<1> |  | \n');
  });

  test('is solved at once with height 0 or width 1, and else only on the last rod', () => {
    expect([new TowerOfHanoi(3, 0).isSolved(), new TowerOfHanoi(1, 4).isSolved()]).toEqual([true, true]);
    const tower = new TowerOfHanoi(4, 1);
    const solved = [0, 1, 2].map((rod) => {
      tower.moveDisk(rod, rod + 1);
      return tower.isSolved();
    });
    expect(solved).toEqual([false, false, true]);
  });

  test('solve prints the board after each move, and not the start', () => {
    expect(printedBy(() => new TowerOfHanoi(3, 2).solve(0, 0, 2, 1))).toBe('');
    expect(printedBy(() => new TowerOfHanoi(3, 2).solve(2, 0, 2, 1))).toBe(
      '  |    |    |  \n<=2=> <1>   |  \n\n  |    |    |  \n  |   <1> <=2=>\n\n  |    |   <1> \n  |    |  <=2=>\n\n',
    );
  });

  test.each([
    [9, 0, 4, 2],
    [4, 0, 1, 1],
    [3, 2, 0, 1],
  ])('solve(%d, %d, %d, %d) is the three-step recursion', (...args) => {
    const byHand = new TowerOfHanoi(5, 9);
    function recurse(number: number, source: number, destination: number, auxiliary: number) {
      if (number === 0) return;
      recurse(number - 1, source, auxiliary, destination);
      byHand.moveDisk(source, destination);
      console.log(`${byHand}`);
      recurse(number - 1, auxiliary, destination, source);
    }
    expect(printedBy(() => new TowerOfHanoi(5, 9).solve(...args))).toBe(printedBy(() => recurse(...args)));
  });
});
