// The shortest way between any two positions, on three rods under the classic rule. The largest disk that differs moves
// once, or twice by way of the third rod. Before each hop the smaller disks gather, and after the last they spread out.
import type { Position } from '../puzzle/puzzle.ts';
import { hop, type Step } from './steps.ts';
import { threeRodDistance, threeRodSteps, towerSteps } from './three-rods.ts';

interface Plan {
  readonly length: bigint;
  steps(): Step[];
}

export function shapeDistance(position: Position, target: Position): bigint {
  return bestPlan(position, target).length;
}

export function shapeSteps(position: Position, target: Position): Step[] {
  return bestPlan(position, target).steps();
}

function bestPlan(position: Position, target: Position): Plan {
  const disk = position.findLastIndex((rod, index) => rod !== target[index]);
  const [from, to] = [position[disk], target[disk]];
  if (from === undefined || to === undefined) return { length: 0n, steps: () => [] };
  const via = 3 - from - to;
  const [before, after] = [position.slice(0, disk), target.slice(0, disk)];
  const toward = (goal: number): { rule: 'classic'; goal: number } => ({ rule: 'classic', goal });
  // Spreading out from a rod takes as long as gathering on it.
  const plan = (gatherOn: number, hops: bigint, spreadFrom: number, between: () => Step[]): Plan => ({
    length: threeRodDistance(toward(gatherOn), before) + hops + threeRodDistance(toward(spreadFrom), after),
    steps: () => [...threeRodSteps(toward(gatherOn), before), ...between(), ...spread(spreadFrom, after)],
  });
  const once = plan(via, 1n, via, () => [hop(disk, from, to)]);
  const twice = plan(to, 2n ** BigInt(disk) + 1n, from, () => [
    hop(disk, from, via),
    ...towerSteps('classic', disk, to, from),
    hop(disk, via, to),
  ]);
  return twice.length < once.length ? twice : once;
}

/** From a tower on one rod, largest disk first. */
function spread(start: number, target: Position): Step[] {
  const steps: Step[] = [];
  let rod = start;
  for (let disk = target.length - 1; disk >= 0; disk--) {
    const to = target[disk] ?? rod;
    if (to === rod) continue;
    const via = 3 - rod - to;
    steps.push(...towerSteps('classic', disk, rod, via), hop(disk, rod, to));
    rod = via;
  }
  return steps;
}
