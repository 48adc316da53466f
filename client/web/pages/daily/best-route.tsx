import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Puzzle } from '../../../../shared/puzzle/puzzle.ts';
import { readySolver } from '../../../../shared/solver/solver-for.ts';
import { Board } from '../../board/board.tsx';
import { flightMs, reducedMotion } from '../../board/motion.ts';
import { Transport } from '../../ui/transport.tsx';
import { usePlayback } from '../../ui/use-playback.ts';

/** In moves a second. */
const SPEED = 1.5;
/** Time to enjoy one's own finished tower. */
const DELAY_MS = 2000;

interface BestRouteProps {
  /** A daily puzzle: dealing it has built the solver's table. */
  readonly puzzle: Puzzle;
  /** It opens on the finished tower, and not on the start. */
  readonly isFinished: boolean;
}

/** Plays by itself after a moment, unless the reader has taken the controls. */
export function BestRoute({ puzzle, isFinished }: BestRouteProps): VNode {
  const solver = useMemo(() => readySolver(puzzle), [puzzle]);
  const reel = useMemo(() => ({ length: solver.par }), [solver]);
  const playback = usePlayback(reel, { move: isFinished ? reel.length : 0n, playing: false, speed: SPEED });
  const [isWaiting, setWaiting] = useState(!reducedMotion.matches);
  useEffect(() => {
    if (!isWaiting) return undefined;
    const timer = setTimeout(() => playback.onChange({ playing: true }), DELAY_MS);
    return () => clearTimeout(timer);
  }, [isWaiting]);

  const [made, total] = [Number(playback.move), Number(reel.length)];
  return (
    <div class="best-route">
      <Board puzzle={puzzle} position={solver.positionAt(made)} moveMs={flightMs(SPEED)} />
      <Transport
        {...playback}
        brief={<span class="note figures">{t`A best route: ${made} of ${total}`}</span>}
        onChange={(change) => {
          setWaiting(false);
          playback.onChange(change);
        }}
      />
    </div>
  );
}
