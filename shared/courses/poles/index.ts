export { Disk } from './disk.ts';
export { Pole } from './pole.ts';
export { TowerOfHanoi } from './tower-of-hanoi.ts';
