// The numbers behind the chart of a race.
import { parseLog, type SeatState } from '../../sdk/index.ts';

export type Point = readonly [timeMs: number, movesLeft: number];

/** A line has no use for more points than the chart has pixels. */
const MOST_POINTS = 400;

/** From the start to the finish, or to giving up's last move, or level until the round's end. */
export function lineOf(seat: SeatState, par: number, roundMs: number): Point[] {
  const moves = parseLog(seat.log ?? '');
  const stride = Math.ceil(moves.length / MOST_POINTS);
  const kept = moves.filter((_, index) => (moves.length - 1 - index) % stride === 0);
  const points: Point[] = [[0, par], ...kept.map(({ timeMs, movesLeft }): Point => [timeMs, movesLeft])];
  const last = moves.at(-1);
  if (seat.status === 'playing') points.push([Math.max(roundMs, last?.timeMs ?? 0), last?.movesLeft ?? par]);
  return points;
}

/** Round values from 0 up to `most`, no more than `room` steps of them. */
export function ticks(most: number, steps: readonly number[], room: number): number[] {
  const step = steps.find((size) => most / size <= room) ?? most;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}
