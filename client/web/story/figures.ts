// What one racer's round was worth.
import type { Track } from './track.ts';

/** Wasteful moves in a row. One classic move wastes at most 2, so a real blunder is a run of them. */
export interface Detour {
  readonly first: number;
  readonly last: number;
  readonly waste: number;
}

export interface Figures {
  /** For a finisher, moves minus par. */
  readonly waste: number;
  /** The share of moves that wasted nothing, from 0 to 1. */
  readonly accuracy: number;
  /** Moves a second, up to the last move. */
  readonly pace: number;
  /** The waits before all the moves that wasted any. */
  readonly wastedMs: number;
  /** The longest wait before a move, and that move. */
  readonly longestThink: { readonly number: number; readonly ms: number };
  /** In order. */
  readonly detours: readonly Detour[];
  /** The earliest of those that wasted most. */
  readonly worstDetour: Detour | undefined;
}

export function thinkBefore(track: Track, number: number): number {
  return track.timeOf(number) - track.timeOf(number - 1);
}

/** Undefined for a racer who never moved. */
export function figuresOf(track: Track): Figures | undefined {
  if (track.length === 0) return undefined;
  const detours: Detour[] = [];
  let longestThink = { number: 1, ms: 0 };
  let [best, wastedMs] = [0, 0];
  for (let number = 1; number <= track.length; number++) {
    const ms = thinkBefore(track, number);
    if (ms > longestThink.ms) longestThink = { number, ms };
    const waste = track.wasteOf(number);
    if (waste === 0) {
      best++;
      continue;
    }
    wastedMs += ms;
    const open = detours.at(-1)?.last === number - 1 ? detours.pop() : undefined;
    detours.push({ first: open?.first ?? number, last: number, waste: (open?.waste ?? 0) + waste });
  }
  return {
    waste: track.wasteBy(track.length),
    accuracy: best / track.length,
    pace: (track.length * 1000) / (track.lastMs - track.timeOf(0)),
    wastedMs,
    longestThink,
    detours,
    worstDetour: detours.toSorted((a, b) => b.waste - a.waste)[0],
  };
}
