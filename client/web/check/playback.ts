import { useState } from 'preact/hooks';
import type { TransportProps } from '../ui/transport.tsx';
import { useSampled } from '../ui/use-sampled.ts';

export interface Playback {
  readonly move: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly change: TransportProps['onChange'];
}

/** A clock that counts moves from `first`, and stops at `length`. */
export function usePlayback(length: number, first: Omit<Playback, 'change'>): Playback {
  const [anchor, setAnchor] = useState(() => ({ ...first, at: performance.now() }));
  function moveNow(): number {
    const passed = anchor.playing ? Math.floor(((performance.now() - anchor.at) * anchor.speed) / 1000) : 0;
    return Math.min(length, anchor.move + passed);
  }
  const move = useSampled(moveNow, anchor.playing && moveNow() < length);
  const playing = anchor.playing && move < length;
  const change: Playback['change'] = ({ seek, ...wanted }) => {
    const isAgain = wanted.playing === true && move === length;
    const from = seek === undefined ? (isAgain ? 0 : move) : Number(seek);
    setAnchor({ playing, speed: anchor.speed, ...wanted, move: from, at: performance.now() });
  };
  return { move, playing, speed: anchor.speed, change };
}
