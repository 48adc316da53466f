import { useMemo, useState } from 'preact/hooks';
import type { TransportProps } from './transport.tsx';
import { useSampled } from './use-sampled.ts';

export type Opening = Pick<TransportProps, 'move' | 'playing' | 'speed'>;

export interface Reel {
  readonly length: bigint;
  /** How far it gets in so long, where its places are not moves. */
  played?(speed: number, elapsedMs: number): bigint;
}

/** A timeline's clock on this device alone. Another `reel` opens afresh, at the speed last chosen. */
export function usePlayback(reel: Reel, opening: Opening): TransportProps {
  const { length, played = movesPlayed } = reel;
  const first = useMemo(() => ({ ...opening, reel, at: performance.now() }), [reel]);
  const [latest, setAnchor] = useState(first);
  const anchor = latest.reel === reel ? latest : first;
  const { speed } = latest;

  function moveNow(): bigint {
    const reached = anchor.move + (anchor.playing ? played(speed, performance.now() - anchor.at) : 0n);
    return reached < length ? reached : length;
  }
  const move = useSampled(moveNow, anchor.playing && moveNow() < length);
  const playing = anchor.playing && move < length;
  const onChange: TransportProps['onChange'] = (change) =>
    setAnchor({
      reel,
      move: change.seek ?? (change.playing && move === length ? 0n : move),
      playing: change.playing ?? playing,
      speed: change.speed ?? speed,
      at: performance.now(),
    });
  return { move, length, playing, speed, onChange };
}

function movesPlayed(speed: number, elapsedMs: number): bigint {
  return BigInt(Math.floor((speed * elapsedMs) / 1000));
}
