import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Move, Puzzle } from '../../../shared/puzzle/puzzle.ts';
import type { Guide } from '../../../shared/solver/solver.ts';
import type { Arrow } from '../board/board.tsx';
import { practicePath } from '../share/practice-path.ts';
import { FeaturedBoard, useStanding } from '../stage/featured.tsx';
import type { StageProps } from '../stage/playhead.ts';
import { useAnnouncement } from '../ui/use-announcement.ts';
import { describeBest } from './wording.ts';

type Advice = Guide | 'loading' | 'failed';

/** On four rods or more the best move needs a table, which takes a moment to build. */
function useGuide(puzzle: Puzzle): Advice {
  const [guide, setGuide] = useState<Advice>('loading');
  useEffect(() => {
    import('../../../shared/solver/solver-for.ts')
      .then(({ solverFor }) => solverFor(puzzle))
      .then(setGuide, () => setGuide('failed'));
  }, []);
  return guide;
}

interface JudgedBoardProps extends StageProps {
  /** Practice opens in another tab, so that a seat in a room is kept. */
  readonly keepsSeat: boolean;
  /** Takes the verdict's place while the round plays. */
  readonly commentary: VNode;
}

/** The large board and, while paused, the verdict on the move that came next. */
export function JudgedBoard({ keepsSeat, commentary, ...stage }: JudgedBoardProps): VNode {
  const { playhead, shown } = stage;
  const { puzzle } = shown;
  const guide = useGuide(puzzle);
  const { moves, movesLeft } = useStanding(stage);
  const position = shown.positionAfter(moves);
  const played = moves < shown.length ? shown.moveOf(moves + 1) : undefined;
  const waste = played ? shown.wasteOf(moves + 1) : 0;
  // Several moves can be equally good, and the racer's own is as right as the solver's.
  const advised = (): Move | undefined => (typeof guide === 'string' ? undefined : guide.bestMove(position));
  const best = playhead.playing ? undefined : played && waste === 0 ? played : advised();
  const arrows: Arrow[] = best ? [{ move: best, look: 'best' }] : [];
  if (played && waste > 0 && !playhead.playing) arrows.push({ move: played, look: 'wasteful' });

  function verdict(): readonly [said: string, advice: string] {
    const wasted = shown.wasteBy(moves);
    if (movesLeft === 0) {
      return [
        t`Solved in ${plural(moves, { one: '# move', other: '# moves' })}.`,
        wasted === 0 ? t`Flawless.` : t`Best possible: ${{ par: shown.leftAfter(0) }}.`,
      ];
    }
    const waiting = guide === 'failed' ? t`The best move did not load.` : t`Finding the best move…`;
    const stopped = shown.racer.seat.status === 'gave-up' ? t`Gave up here.` : t`No more moves were made.`;
    const better = best ? describeBest(position, best) : waiting;
    if (!played) return [stopped, better];
    const [number, disk, rod] = [moves + 1, shown.diskOf(moves + 1), formatRod(played[1])];
    if (waste === 0) return [t`Move ${number}, disk ${disk} to ${rod}:`, t`a best move.`];
    return [t`Move ${number}, disk ${disk} to ${rod}, wasted ${waste}.`, better];
  }
  const [said, advice] = playhead.playing ? [] : verdict();
  useAnnouncement(said && `${said} ${advice}`);

  return (
    <>
      <div class="arena">
        <FeaturedBoard {...stage} arrows={arrows} />
      </div>
      <div class="move-verdict">
        {playhead.playing ? (
          commentary
        ) : (
          <>
            <p>
              <span class={waste > 0 ? 'problem' : undefined}>{said}</span> <b>{advice}</b>
            </p>
            <a
              class="button"
              href={practicePath(movesLeft === 0 ? puzzle : { ...puzzle, start: position })}
              target={keepsSeat ? '_blank' : undefined}
            >
              {movesLeft === 0 ? t`Practise this puzzle` : t`Try again from here`}
            </a>
          </>
        )}
      </div>
    </>
  );
}
