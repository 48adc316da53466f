import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Puzzle } from '../../../shared/puzzle/puzzle.ts';
import type { PlayerState } from '../../sdk/index.ts';
import { Board } from '../board/board.tsx';
import { Player } from '../room/player.tsx';
import { describeSeat } from '../room/wording.ts';

interface ThumbnailProps {
  readonly player: PlayerState;
  readonly puzzle: Puzzle;
  /** In moves, behind the nearest to the goal of those still racing. */
  readonly gap: number;
  readonly shown: boolean;
  readonly pinned: boolean;
  readonly moveMs: number;
  onPin(): void;
}

export function Thumbnail({ player, puzzle, gap, shown, pinned, moveMs, onPin }: ThumbnailProps): VNode {
  const { seat } = player;
  const position = seat?.position ?? puzzle.start;
  // Of hundreds of boards, only those that have changed are drawn again.
  const board = useMemo(() => <Board puzzle={puzzle} position={position} moveMs={moveMs} thumbnail />, [position]);
  return (
    <button type="button" class={shown ? 'racer shown' : 'racer'} aria-pressed={pinned} onClick={onPin}>
      <Player player={player} />
      {board}
      <span class={seat?.status === 'finished' ? 'standing finished' : 'standing'}>
        {describeSeat(seat)}
        {player.connected ? gap > 0 && <b> +{gap}</b> : <span class="tag warn">Offline</span>}
      </span>
    </button>
  );
}
