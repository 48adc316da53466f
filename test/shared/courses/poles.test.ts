import { describe, expect, test } from 'vitest';
import { Disk, Pole, TowerOfHanoi } from '../../../shared/courses/poles/index.ts';

describe('Disk', () => {
  test('is drawn with its own characters', () => {
    expect([new Disk(3), new Disk(5, 'x', 'M'), new Disk(1, '', 'ab')].map(String)).toEqual([
      '***|***',
      'xxxxxMxxxxx',
      '*a*',
    ]);
  });

  test('clamps its size from below only', () => {
    expect([0, -4, Number.NaN, 2.7, 1000].map((size) => new Disk(size).getSize())).toEqual([1, 1, 1, 2, 1000]);
  });
});

describe('Pole', () => {
  test("draws the assignment's example", () => {
    const pole = new Pole(5);
    for (const size of [5, 4, 1]) pole.addDisk(new Disk(size));
    expect(`${pole}`).toBe('     |     \n     |     \n     |     \n    *|*    \n ****|**** \n*****|*****\n===========');
  });

  test('lets a disk keep its own centre', () => {
    const pole = new Pole(2, 3, '#');
    pole.addDisk(new Disk(2, '𝐱', 'M'));
    expect(`${pole}`).toBe('   #   \n   #   \n 𝐱𝐱M𝐱𝐱 \n=======');
  });

  test('clamps its limits', () => {
    const limits = (pole: Pole) => [pole.getMaxNumberOfDisks(), pole.getMaxDiskSize()];
    expect([new Pole(4), new Pole(2, 7), new Pole(0), new Pole(3, -1)].map(limits)).toEqual([
      [4, 4],
      [2, 7],
      [1, 1],
      [3, 1],
    ]);
  });

  test('refuses null, too large or too many, but not a larger disk on a smaller', () => {
    const pole = new Pole(2, 3);
    const [small, large] = [new Disk(1), new Disk(3)];
    expect([null, new Disk(4), small, large, small].map((disk) => pole.addDisk(disk))).toEqual([
      false,
      false,
      true,
      true,
      false,
    ]);
    expect(pole.getNumberOfDisks()).toBe(2);
    expect(pole.peekTopDisk()).toBe(large);
    expect(pole.removeDisk()).toBe(large);
    expect(pole.removeDisk()).toBe(small);
    expect([pole.removeDisk(), pole.peekTopDisk(), pole.getNumberOfDisks()]).toEqual([null, null, 0]);
  });
});

describe('TowerOfHanoi', () => {
  const START = '  1     2     3  \n  |     |     |  \n *|*    |     |  \n**|**   |     |  \n=================';

  test("draws the assignment's example", () => {
    expect(`${new TowerOfHanoi(2)}`).toBe(START);
  });

  test('has 7 disks unless told, and at least 1', () => {
    expect(`${new TowerOfHanoi()}`.split('\n').map((line) => line.length)).toEqual(Array(10).fill(47));
    expect([undefined, 0, -3].map((disks) => new TowerOfHanoi(disks).getNumberOfDisks(1))).toEqual([7, 1, 1]);
  });

  test('answers an invalid or empty pole with null, -1 or false', () => {
    const tower = new TowerOfHanoi(2);
    expect([0, 1, 2, 4, 1.5].map((pole) => tower.getNumberOfDisks(pole))).toEqual([-1, 2, 0, -1, -1]);
    expect([0, 2, 4].map((pole) => tower.peekTopDisk(pole))).toEqual([null, null, null]);
    expect([tower.move(0, 1), tower.move(1, 4), tower.move(2, 3)]).toEqual([false, false, false]);
    expect(`${tower}`).toBe(START);
  });

  test('moves like the toy, and resets', () => {
    const tower = new TowerOfHanoi(2);
    expect([tower.move(1, 1), tower.move(1, 3), tower.move(1, 3)]).toEqual([true, true, true]);
    expect(tower.peekTopDisk(3)?.getSize()).toBe(2);
    expect(`${tower}`).toBe(
      '  1     2     3  \n  |     |     |  \n  |     |   **|**\n  |     |    *|* \n=================',
    );
    tower.reset();
    expect(`${tower}`).toBe(START);
  });
});
