import type { Track } from '../story/track.ts';

/** The last instant before a move: the board shows what the racer saw, and the move is judged beside it. */
export function justBefore(track: Track, number: number): number {
  return track.timeOf(number) - 1;
}
