// Students' programs, right and wrong, and a referee that shares no code with the checker.
import { pick, type Random } from '../../../shared/random.ts';

export interface Made {
  disk: number;
  from: number;
  to: number;
}

export const BUGS = ['first-call', 'second-call', 'no-base-move', 'no-return', 'print-first', 'print-spare'] as const;
export const SLIPS = ['drop', 'repeat', 'exchange', 'reverse', 'relabel', 'stop', 'detour', 'wander'] as const;

export function recursion(disks: number, goal = 2, bug?: (typeof BUGS)[number]) {
  const made: Made[] = [];
  function solve(disk: number, from: number, to: number, spare: number) {
    if (disk === 0 || (disk === 1 && bug === 'no-base-move')) return;
    const move = () => made.push({ disk, from, to: bug === 'print-spare' && disk > 1 ? spare : to });
    if (bug === 'print-first' || (disk === 1 && bug === 'no-return')) move();
    if (bug === 'first-call') solve(disk - 1, from, to, spare);
    else solve(disk - 1, from, spare, to);
    if (bug !== 'print-first') move();
    if (bug === 'second-call') solve(disk - 1, to, from, spare);
    else solve(disk - 1, spare, to, from);
  }
  solve(disks, 0, goal, 3 - goal);
  return made;
}

export function withSlip(made: Made[], slip: (typeof SLIPS)[number], disks: number, random: Random): Made[] {
  const at = 1 + random(made.length - 2);
  const { disk, from, to } = made[at];
  switch (slip) {
    case 'drop':
      return made.toSpliced(at, 1);
    case 'repeat':
      return made.toSpliced(at, 0, made[at]);
    case 'exchange':
      return made.toSpliced(at, 2, made[at + 1], made[at]);
    case 'reverse':
      return made.with(at, { disk, from: to, to: from });
    case 'relabel':
      return made.with(at, { disk: (disk % disks) + 1, from, to });
    case 'stop':
      return made.slice(0, Math.max(3, at));
    case 'detour':
      return made.toSpliced(at, 0, made[at], { disk, from: to, to: from });
    case 'wander': {
      const rods = towers(disks);
      return made.map(() => {
        const hops = [0, 1, 2].flatMap((from) => [0, 1, 2].map((to) => ({ disk: rods[from].at(-1), from, to })));
        const legal = hops.filter(({ disk, to }) => disk < (rods[to].at(-1) ?? 99));
        const move = pick(legal, random);
        rods[move.to].push(rods[move.from].pop());
        return move;
      });
    }
  }
}

export const towers = (disks: number) => [Array.from({ length: disks }, (_, index) => disks - index), [], []];

export function referee(made: Made[], disks: number, hasLabels: boolean) {
  const rods = towers(disks);
  const moves = made.length;
  for (const [index, { disk, from, to }] of made.entries()) {
    const top = rods[from].pop();
    if (!top || from === to || top > rods[to].at(-1) || (hasLabels && disk && top !== disk)) {
      return { verdict: 'illegal', disks, moves, firstIllegal: index + 1 };
    }
    rods[to].push(top);
  }
  const isSolved = rods[1].length === disks || rods[2].length === disks;
  return { verdict: isSolved ? 'solved' : 'incomplete', disks, moves, firstIllegal: null };
}
