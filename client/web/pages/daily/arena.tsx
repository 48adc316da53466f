import { t } from '@lingui/core/macro';
import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Puzzle, towerOn } from '../../../../shared/puzzle/puzzle.ts';
import { readySolver } from '../../../../shared/solver/solver-for.ts';
import { Board } from '../../board/board.tsx';
import { flightMs, reducedMotion } from '../../board/motion.ts';
import { HowToMove, PlayBoard } from '../../board/play-board.tsx';
import { type Playable, playable } from '../../board/playable.ts';
import { Transport } from '../../ui/transport.tsx';
import { usePlayback } from '../../ui/use-playback.ts';
import { type Day, dayOf, isOver } from '../practice/days.ts';
import { days } from '../practice/memory.ts';
import { puzzleOn, setMoves, tryOn } from './tries.ts';
import { describeTries } from './wording.ts';

/** Time to enjoy one's own finished tower. */
const ROUTE_DELAY_MS = 1800;
/** In moves a second. */
const ROUTE_SPEED = 1.5;

/** The player's board and, only once no try is left, a best route. */
export function Arena({ day, isTrying }: { readonly day: Day; readonly isTrying: boolean }): VNode {
  const { date, tries, shown } = day;
  const tower = useMemo(() => towerFor(date), [date]);
  const over = isOver(day);
  const [hasWaited, setWaited] = useState(over);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(over), ROUTE_DELAY_MS);
    return () => clearTimeout(timer);
  }, [over]);

  const caption =
    tries.length > 0 ? (
      <p>{t`So far: ${{ tries: describeTries(day) }}`}</p>
    ) : (
      !tryOn(date)?.moves.length && <HowToMove rods={tower.puzzle.rods} />
    );
  return (
    <div class="arena">
      {shown || (over && hasWaited) ? (
        <BestRoute puzzle={tower.puzzle} />
      ) : (
        <PlayBoard tower={tower} locked={!isTrying}>
          {isTrying && caption}
        </PlayBoard>
      )}
    </div>
  );
}

function towerFor(date: string): Playable {
  const puzzle = puzzleOn(date);
  const finished = towerOn(puzzle.goal, puzzle.disks);
  const position = computed(
    () => tryOn(date)?.position ?? (dayOf(days.value, date).tries.length > 0 ? finished : puzzle.start),
  );
  return playable(puzzle, position, (move) => setMoves(date, [...(tryOn(date)?.moves ?? []), move]));
}

function BestRoute({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  // Dealing the puzzle has built the solver's table.
  const solver = useMemo(() => readySolver(puzzle), [puzzle]);
  const reel = useMemo(() => ({ length: solver.par }), [solver]);
  const playback = usePlayback(reel, { move: 0n, playing: !reducedMotion.matches, speed: ROUTE_SPEED });
  const [made, total] = [Number(playback.move), Number(reel.length)];
  return (
    <div class="best-route">
      <Board puzzle={puzzle} position={solver.positionAt(made)} moveMs={flightMs(ROUTE_SPEED)} />
      <Transport {...playback} brief={<span class="note figures">{t`A best route: ${made} of ${total}`}</span>} />
    </div>
  );
}
