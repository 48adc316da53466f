// The shortest way on three rods, under any rule. The largest misplaced disk makes the fewest hops that the rule
// allows, and before each hop all smaller disks gather on the rod that it does not touch.
import type { Position, Puzzle, Rule } from '../puzzle/puzzle.ts';
import { allowsHop } from '../puzzle/rules.ts';
import { hop, lengthOf, type Step, transfer } from './steps.ts';

/** How one disk gets from one rod to another, with all smaller disks following. */
interface Journey {
  /** Where the smaller disks must stand before it can begin. */
  readonly gatherOn: number;
  /** From its first hop until they are all on top of it again. */
  readonly steps: readonly Step[];
  readonly length: bigint;
  /** All of it, when the smaller disks start on top of it too. */
  readonly asTower: Step;
}

// At most 64 disks × 6 pairs of rods each, which every solution shares: that is what keeps memory constant.
const journeys: Record<Rule, Journey[]> = { classic: [], adjacent: [], cyclic: [] };

export function threeRodSteps({ rule, goal }: Pick<Puzzle, 'rule' | 'goal'>, position: Position): Step[] {
  const largestFirst: (readonly Step[])[] = [];
  let target = goal;
  for (let disk = position.length - 1; disk >= 0; disk--) {
    const rod = position[disk] ?? target;
    if (rod === target) continue;
    const { gatherOn, steps } = journey(rule, disk, rod, target);
    largestFirst.push(steps);
    target = gatherOn;
  }
  const steps: Step[] = [];
  for (const part of largestFirst.reverse()) steps.push(...part);
  return steps;
}

/** The length of `threeRodSteps`, without making them: every move of a race asks. */
export function threeRodDistance({ rule, goal }: Pick<Puzzle, 'rule' | 'goal'>, position: Position): bigint {
  let distance = 0n;
  let target = goal;
  for (let disk = position.length - 1; disk >= 0; disk--) {
    const rod = position[disk] ?? target;
    if (rod === target) continue;
    const { gatherOn, length } = journey(rule, disk, rod, target);
    distance += length;
    target = gatherOn;
  }
  return distance;
}

/** Shifts the tower of the smallest so many disks. */
export function towerSteps(rule: Rule, disks: number, from: number, to: number): Step[] {
  return disks === 0 || from === to ? [] : [journey(rule, disks - 1, from, to).asTower];
}

function journey(rule: Rule, disk: number, from: number, to: number): Journey {
  const key = (disk * 3 + from) * 3 + to;
  journeys[rule][key] ??= planJourney(rule, disk, from, to);
  return journeys[rule][key];
}

function planJourney(rule: Rule, disk: number, from: number, to: number): Journey {
  const shiftSmaller = (here: number, there: number): Step[] => towerSteps(rule, disk, here, there);
  const via = 3 - from - to;
  const direct = allowsHop({ rods: 3, rule }, from, to);
  const gatherOn = direct ? via : to;
  const steps = direct
    ? [hop(disk, from, to), ...shiftSmaller(via, to)]
    : [hop(disk, from, via), ...shiftSmaller(to, from), hop(disk, via, to), ...shiftSmaller(from, to)];
  const parts = [...shiftSmaller(from, gatherOn), ...steps];
  return { gatherOn, steps, length: lengthOf(steps), asTower: transfer(0, disk + 1, to, parts) };
}
