// What one call of the textbook's recursion must do next, and what is wrong with anything else.

/** Move the tower of the smallest so many disks. */
export interface TowerCall {
  readonly disks: number;
  readonly from: number;
  readonly to: number;
}

/** A call that is under way. It clears its disk, moves it, and covers it again: `done` counts those three. */
export interface OpenCall extends TowerCall {
  readonly done: number;
}

/** With `disks` it asks for a smaller tower to be moved. Without, it moves one disk. */
export interface Choice {
  readonly disks?: number;
  readonly from: number;
  readonly to: number;
}

export type WrongChoice =
  | 'disk-covered'
  | 'disk-moved'
  | 'other-disk'
  | 'disk-astray'
  | 'base-case'
  | 'disk-free'
  | 'not-smaller'
  | 'too-few'
  | 'other-rod'
  | 'in-the-way'
  | 'tower-astray';

/** Undefined once the call has nothing left to do. */
export function rightChoice({ disks, from, to, done }: OpenCall): Choice | undefined {
  const spare = 3 - from - to;
  const steps = [
    { disks: disks - 1, from, to: spare },
    { from, to },
    { disks: disks - 1, from: spare, to },
  ];
  return disks > 1 ? steps[done] : done === 0 ? steps[1] : undefined;
}

export function sameChoice(one: Choice, other: Choice | undefined): boolean {
  return one.from === other?.from && one.to === other.to && one.disks === other.disks;
}

export function whatIsWrong(call: OpenCall, choice: Choice): WrongChoice | undefined {
  const right = rightChoice(call);
  if (choice.disks === undefined) {
    if (!right || right.disks !== undefined) return call.done === 0 ? 'disk-covered' : 'disk-moved';
    return choice.from !== right.from ? 'other-disk' : choice.to !== right.to ? 'disk-astray' : undefined;
  }
  if (right?.disks === undefined) return call.disks === 1 ? 'base-case' : 'disk-free';
  if (choice.from !== right.from) return 'other-rod';
  if (choice.disks !== right.disks) return choice.disks > right.disks ? 'not-smaller' : 'too-few';
  if (choice.to === right.to) return undefined;
  return call.done === 0 && choice.to === call.to ? 'in-the-way' : 'tower-astray';
}
