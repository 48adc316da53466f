// A round can end while a spectator is looking back at it. The results then open their review at the same moment.
import { useLayoutEffect } from 'preact/hooks';
import type { Room } from '../../../../sdk/index.ts';
import type { Opening } from '../../../review/review.tsx';
import type { StageProps } from '../../../stage/playhead.ts';
import { lazy } from '../../../ui/lazy.tsx';

export const Review = lazy(async () => (await import('../../../review/review.tsx')).Review);

const stages = new WeakMap<Room, StageProps & { readonly roundId: string }>();

/** Keeps what Watch shows, for `takeRewound`. */
export function useRewoundNote(room: Room, roundId: string, stage: StageProps | undefined): void {
  useLayoutEffect(() => {
    if (!stage || stage.playhead.live) {
      stages.delete(room);
    } else {
      stages.set(room, { ...stage, roundId });
      Review.preload();
    }
  });
}

/** Where Watch stood when this round ended, unless it was live. */
export function takeRewound(room: Room, roundId: string | undefined): Opening | undefined {
  const stage = stages.get(room);
  stages.delete(room);
  if (!stage || stage.roundId !== roundId) return undefined;
  const { playing, speed, now } = stage.playhead;
  return { timeMs: now(), racerId: stage.shown.racer.id, playing, speed };
}
