import { useMemo, useState } from 'preact/hooks';
import type { Story } from '../story/story.ts';
import type { Track } from '../story/track.ts';
import type { TransportProps } from '../ui/transport.tsx';
import { useSampled } from '../ui/use-sampled.ts';

/** The place of a playhead that stays at the end of a round while the round goes on. */
export const LIVE = Number.POSITIVE_INFINITY;

const RUN_UP_MS = 3000;

export interface Setting {
  readonly timeMs: number;
  readonly playing: boolean;
  /** A multiple of real time. */
  readonly speed: number;
}

/**
 * The instant of a round that is on show. It is replaced only when someone steers: as time passes, each part of the
 * screen samples `now` for itself, and renders when its own reading changes.
 */
export interface Playhead extends Omit<Setting, 'timeMs'> {
  readonly live: boolean;
  now(): number;
  end(): number;
  steer(change: Partial<Setting>): void;
}

/** What every part of Watch and Review is given. */
export interface StageProps {
  readonly story: Story;
  readonly playhead: Playhead;
  /** The racer on the large board. */
  readonly shown: Track;
}

/** One that opens at `LIVE` goes back to it on reaching the end. Any other stops there. */
export function usePlayhead(end: () => number, opening: Partial<Setting>): Playhead {
  const goesOn = opening.timeMs === LIVE;
  const [anchor, setAnchor] = useState({ timeMs: 0, playing: goesOn, speed: 1, ...opening, at: performance.now() });
  const played = (): number => (anchor.playing ? (performance.now() - anchor.at) * anchor.speed : 0);
  const now = (): number => Math.floor(Math.min(end(), anchor.timeMs + played()));
  const atEnd = useSampled(() => anchor.timeMs + played() >= end(), anchor.playing);
  const playing = anchor.playing && (goesOn || !atEnd);

  function steer(change: Partial<Setting>): void {
    const again = change.playing && atEnd && !goesOn;
    setAnchor({ timeMs: again ? 0 : now(), playing, speed: anchor.speed, ...change, at: performance.now() });
  }
  return useMemo(
    () => ({ playing, speed: anchor.speed, live: playing && atEnd, now, end, steer }),
    [anchor, atEnd, end],
  );
}

/** Plays a moment again, with what led up to it. */
export function revisit(playhead: Playhead, timeMs: number): void {
  playhead.steer({ timeMs: Math.max(0, timeMs - RUN_UP_MS), playing: true });
}

/** In steps of so many milliseconds while it plays, for what need not change in every frame. */
export function coarsely({ playing, now }: Playhead, stepMs: number): number {
  return playing ? Math.floor(now() / stepMs) * stepMs : now();
}

/** The transport's view of a round, stepping by one racer's moves. */
export function useTimeline({ playhead, shown }: StageProps, stepMs: number): TransportProps {
  const timeMs = useSampled(() => coarsely(playhead, stepMs), playhead.playing);
  const length = BigInt(Math.floor(playhead.end()));
  return {
    timed: true,
    move: playhead.live ? length : BigInt(timeMs),
    length,
    playing: playhead.playing,
    speed: playhead.speed,
    numbering: {
      moveCount: BigInt(shown.length),
      movesAt: (place) => BigInt(shown.movesBy(Number(place))),
      stepOfMove: (move) => BigInt(shown.timeOf(Number(move))),
    },
    onChange: ({ seek, ...change }) =>
      playhead.steer(seek === undefined ? change : { ...change, timeMs: Number(seek) }),
  };
}
