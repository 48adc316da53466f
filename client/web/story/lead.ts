// Who is ahead while a race is still open.
import type { WinBy } from '../../../shared/view/state.ts';
import type { Standing, Track } from './track.ts';

/** How long a lead must hold before it is believed. */
export const STEADY_MS = 1500;
/** How long the large board stays with someone who is still racing. */
const SHORTEST_STAY_MS = 4000;

type Placing = Standing & { readonly shareLeft: number };

/** Negative when `a` is ahead. Where the fewest moves win, waste comes before distance. */
function compareStandings(a: Placing, b: Placing, winBy: WinBy): number {
  return (winBy === 'moves' && a.waste - b.waste) || a.shareLeft - b.shareLeft || (a.timeMs ?? 0) - (b.timeMs ?? 0);
}

/** Those who share the lead at an instant. No one leads by standing at the start, or after giving up. */
export function leadersAt(tracks: readonly Track[], timeMs: number, winBy: WinBy): Track[] {
  let leaders: Track[] = [];
  let best: Placing | undefined;
  for (const track of tracks) {
    const now = track.at(timeMs);
    const standing = { ...now, shareLeft: track.shareLeftAfter(now.moves) };
    if (standing.status === 'gave-up' || standing.shareLeft >= 1) continue;
    const order = best ? compareStandings(standing, best, winBy) : -1;
    if (order === 0) leaders.push(track);
    else if (order < 0) [leaders, best] = [[track], standing];
  }
  return leaders;
}

export type GapAt = (track: Track, timeMs: number) => number;

/**
 * How many moves would bring a racer level with the front of those still racing, each along their own route.
 * Where the fewest moves win, how many they have wasted.
 */
export function gapsAmong(tracks: readonly Track[], winBy: WinBy): GapAt {
  let front = { timeMs: -1, shareLeft: 0 };
  return (track, timeMs) => {
    const { status, movesLeft, waste } = track.at(timeMs);
    if (winBy === 'moves') return waste;
    if (status !== 'playing') return 0;
    if (front.timeMs !== timeMs) {
      const racing = tracks.filter((other) => other.at(timeMs).status === 'playing');
      front = { timeMs, shareLeft: Math.min(...racing.map((other) => other.shareLeftAfter(other.movesBy(timeMs)))) };
    }
    return Math.round(movesLeft - front.shareLeft * track.leftAfter(0));
  };
}

/** Chooses whom the large board shows: the leader of those still racing, without flickering in a close race. */
export class Follower {
  readonly #winBy: WinBy;
  #followed: Track | undefined;
  #followedAt = Number.NEGATIVE_INFINITY;
  #challengedAt: number | undefined;

  constructor(winBy: WinBy) {
    this.#winBy = winBy;
  }

  /** `present` are those worth showing. The instant may go back, as in a rewind. */
  choose(present: readonly Track[], timeMs: number): Track | undefined {
    const racing = present.filter((track) => track.at(timeMs).status === 'playing');
    const leaders = leadersAt(racing, timeMs, this.#winBy);
    const fit = leaders.length > 0 ? leaders : racing;
    // A racer's track is replaced when their log arrives.
    const followed = this.#followed;
    this.#followed = present.find(({ racer }) => racer.id === followed?.racer.id) ?? followed ?? fit[0] ?? present[0];
    if (!this.#followed || fit.length === 0 || fit.includes(this.#followed)) {
      this.#challengedAt = undefined;
      return this.#followed;
    }
    this.#challengedAt = Math.min(this.#challengedAt ?? timeMs, timeMs);
    const stays = racing.includes(this.#followed) && Math.abs(timeMs - this.#followedAt) < SHORTEST_STAY_MS;
    if (!stays && timeMs - this.#challengedAt >= STEADY_MS) {
      [this.#followed, this.#followedAt, this.#challengedAt] = [fit[0], timeMs, undefined];
    }
    return this.#followed;
  }
}
