export { Disk } from './disk.ts';
export { IllegalArgumentException, IllegalStateException, NoSuchElementException } from './exceptions.ts';
export { Rod } from './rod.ts';
export { TowerOfHanoi } from './tower-of-hanoi.ts';
