import { useMemo, useState } from 'preact/hooks';
import { stepsPlayed, traceOf } from '../../../shared/solver/trace.ts';
import { useSampled } from '../ui/use-sampled.ts';
import { type LessonChange, type LessonSubject, runKey } from './subject.ts';

/** A step every second and a bit, in a recursion: slow enough to read along. */
const FIRST_SPEED = 0.25;

export interface LocalPlayback extends Required<LessonChange> {
  change(change: LessonChange): void;
}

/** A lesson's clock on this device alone. It stands paused at `initialStep` whenever the puzzle or method changes. */
export function useLocalPlayback(subject: LessonSubject, initialStep: bigint): LocalPlayback {
  const key = runKey(subject);
  const trace = useMemo(() => traceOf(subject.puzzle, subject.method), [key]);
  const opening = useMemo(() => ({ trace, step: initialStep, playing: false, at: 0 }), [trace]);
  const [latest, setAnchor] = useState(opening);
  const [speed, setSpeed] = useState(FIRST_SPEED);
  const anchor = latest.trace === trace ? latest : opening;

  function stepNow(): bigint {
    const step = anchor.step + (anchor.playing ? stepsPlayed(trace, speed, performance.now() - anchor.at) : 0n);
    return step < trace.length ? step : trace.length;
  }
  const running = anchor.playing && stepNow() < trace.length;
  const step = useSampled(stepNow, running);
  const playing = anchor.playing && step < trace.length;

  function change(wanted: LessonChange): void {
    setAnchor({ trace, step: wanted.step ?? step, playing: wanted.playing ?? playing, at: performance.now() });
    setSpeed(wanted.speed ?? speed);
  }
  return { step, playing, speed, change };
}
