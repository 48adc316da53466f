// How fast each player is in this room, and the head start that evens it out.
import { readySolver } from '../../../solver/solver-for.ts';
import { hasFeature, type Member } from '../../core/room.ts';
import type { Seat, Task } from '../../core/seat.ts';

const ROUNDS_KEPT = 10;
/** Anyone within a quarter of the fastest pace starts level, so that equals race as equals. */
const LEVEL_SHARE = 0.75;
const LEAST_MOVES_LEFT = 3;
/** To beat one's pace by this much is a leap, after which the earlier rounds no longer count. */
const LEAP = 1.1;
const MOST_PAYBACK = 2;

/**
 * Of the best route, in moves a second. Undefined until they have raced against the clock here. A leap means that their
 * head start was too long, so for one round they count as faster by as much again. Then throwing a round does not pay.
 */
export function paceOf({ paces = [] }: Pick<Member, 'paces'>): number | undefined {
  let [allCovered, allMs, payback] = [0, 0, 1];
  for (const { covered, ms } of paces) {
    const gain = allMs > 0 ? covered / ms / (allCovered / allMs) : 1;
    const isLeap = gain > LEAP;
    payback = isLeap ? Math.min(gain, MOST_PAYBACK) : 1;
    [allCovered, allMs] = isLeap ? [covered, ms] : [allCovered + covered, allMs + ms];
  }
  return allMs > 0 ? (1000 * payback * allCovered) / allMs : undefined;
}

/** `ms` is how long the seat was played. Someone who hardly moved was away, and not slow. */
export function notePace(member: Member, { task, moves, movesLeft }: Seat, ms: number): void {
  if (member.script?.kind === 'ghost' || moves < Math.min(task.par, LEAST_MOVES_LEFT)) return;
  // Building a tower on the wrong rod covers nothing, and is what most needs a head start.
  const sample = { covered: Math.max(1, task.par - movesLeft), ms: Math.max(1, ms) };
  member.paces = [...(member.paces ?? []), sample].slice(-ROUNDS_KEPT);
}

/** The same task, from further along its best route. Undefined for someone who starts level. */
export function headStartFor(
  racer: Pick<Member, 'paces' | 'script' | 'supports'>,
  { puzzle, par }: Task,
  fastest = 0,
): Task | undefined {
  const pace = paceOf(racer);
  if (pace === undefined || pace >= fastest * LEVEL_SHARE || !hasFeature(racer, 'head-starts')) return undefined;
  const left = Math.max(LEAST_MOVES_LEFT, Math.round((par * pace) / fastest));
  if (left >= par) return undefined;
  return { puzzle: { ...puzzle, start: readySolver(puzzle).positionAt(par - left) }, par: left, isHeadStart: true };
}
