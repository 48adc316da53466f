import type { Place } from './steps.ts';

/** A position as a text prints it, right or wrong. */
export interface Board extends Place {
  /** Boards of one series are printed alike, and this is the same for all of them. */
  readonly style: string;
  /** The disks on each rod by their numbers or widths, in the order printed. A drawing's are bottom first. */
  readonly stacks: readonly (readonly number[])[];
  /** None where the rods are not labelled. */
  readonly labels: readonly string[];
}

export const DRAWN = 'drawn';

export function isDrawn({ style }: Pick<Board, 'style'>): boolean {
  return style.startsWith(DRAWN);
}

/** Smallest first. */
export function sizesOn({ stacks }: Board): number[] {
  return stacks.flat().sort((a, b) => a - b);
}

/** The rod of each disk, smallest first. */
export function positionOn(board: Board): number[] {
  return sizesOn(board).map((size) => board.stacks.findIndex((stack) => stack.includes(size)));
}

/** Whether it holds each of a set of disks once, as a list of moves that is laid out like a board does not. */
export function isSound(board: Board): boolean {
  const sizes = sizesOn(board);
  const [least = 0, next = least + 1] = sizes;
  const stride = isDrawn(board) ? next - least : 1;
  const isEven = sizes.every((size, index) => size === least + index * stride);
  return sizes.length > 0 && stride > 0 && isEven && (isDrawn(board) || least <= 1);
}
