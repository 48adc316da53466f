import { useMemo } from 'preact/hooks';
import { stepsPlayed, traceOf } from '../../../shared/solver/trace.ts';
import { type Reel, usePlayback } from '../ui/use-playback.ts';
import { type LessonChange, type LessonSubject, runKey } from './subject.ts';

/** A step every second and a bit, in a recursion: slow enough to read along. */
const FIRST_SPEED = 0.25;

export interface LocalPlayback extends Required<LessonChange> {
  change(change: LessonChange): void;
}

/** A lesson's clock on this device alone. It stands paused at `initialStep` whenever the puzzle or method changes. */
export function useLocalPlayback(subject: LessonSubject, initialStep: bigint): LocalPlayback {
  const reel = useMemo((): Reel => {
    const trace = traceOf(subject.puzzle, subject.method);
    return { length: trace.length, played: (speed, elapsedMs) => stepsPlayed(trace, speed, elapsedMs) };
  }, [runKey(subject)]);
  const { move, playing, speed, onChange } = usePlayback(reel, {
    move: initialStep,
    playing: false,
    speed: FIRST_SPEED,
  });
  return { step: move, playing, speed, change: ({ step, ...change }) => onChange({ ...change, seek: step }) };
}
