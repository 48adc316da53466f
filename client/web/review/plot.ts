// The numbers behind the chart of a race.
import type { Track } from '../story/track.ts';

export type Point = readonly [timeMs: number, movesLeft: number];

/** A line has no use for more points than the chart has pixels. */
const MOST_POINTS = 400;

/** From the start to the finish, or level until giving up or `endMs`. Thinking is a level stretch. */
export function lineOf(track: Track, endMs: number): Point[] {
  const stride = Math.ceil(track.length / MOST_POINTS) || 1;
  const points: Point[] = [[track.timeOf(0), track.leftAfter(0)]];
  for (let number = track.length % stride || stride; number <= track.length; number += stride) {
    const timeMs = track.timeOf(number);
    if (stride === 1) points.push([timeMs, track.leftAfter(number - 1)]);
    points.push([timeMs, track.leftAfter(number)]);
  }
  const left = track.leftAfter(track.length);
  if (left > 0) points.push([Math.min(endMs, track.gaveUpMs), left]);
  return points;
}

/** Round values from `least` up to `most`, no more than `room` steps of them. */
export function ticks(least: number, most: number, steps: readonly number[], room: number): number[] {
  const step = steps.find((size) => (most - least) / size <= room) ?? most;
  const first = Math.ceil(least / step);
  return Array.from({ length: Math.floor(most / step) - first + 1 }, (_, index) => (first + index) * step);
}
