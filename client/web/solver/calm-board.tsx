import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Board } from '../board/board.tsx';
import { calmView } from './calm.ts';
import type { Outline } from './outline.ts';

export interface PlayedProps {
  readonly outline: Outline;
  readonly move: bigint;
  /** Moves a second, and 0 while paused. */
  readonly speed: number;
}

export function CalmBoard({ outline, move, speed, thumbnail }: PlayedProps & { readonly thumbnail?: boolean }): VNode {
  const { puzzle, timeline } = outline;
  const { move: shown, blurred, moveMs } = calmView(outline, move, speed);
  return useMemo(
    () => (
      <Board
        puzzle={puzzle}
        position={timeline.positionAt(shown)}
        moveMs={moveMs}
        thumbnail={thumbnail}
        blocks={blurred > 0}
        focus={blurred > 0 ? [blurred + 1, puzzle.disks] : undefined}
      />
    ),
    [outline, shown, blurred],
  );
}
