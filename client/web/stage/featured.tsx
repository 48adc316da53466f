import { plural } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Arrow, Board, MOVE_MS } from '../board/board.tsx';
import { describeSeat } from '../room/seat-wording.ts';
import type { Standing } from '../story/track.ts';
import { useSampled } from '../ui/use-sampled.ts';
import type { StageProps } from './playhead.ts';

/** Any faster, and a disk would be off again before it had been seen to fly. */
const SHORTEST_FLIGHT_MS = 70;

/** The racer on show, at the playhead. The caller renders again with each of their moves. */
export function useStanding({ playhead, shown }: StageProps): Standing {
  useSampled(() => {
    const { moves, status } = shown.at(playhead.now());
    return `${moves} ${status}`;
  }, playhead.playing);
  return shown.at(playhead.now());
}

export function FeaturedBoard(props: StageProps & { readonly arrows?: readonly Arrow[] }): VNode {
  const { story, playhead, shown, arrows } = props;
  const { moves } = useStanding(props);
  const gapMs =
    playhead.playing && moves > 1 ? (shown.timeOf(moves) - shown.timeOf(moves - 1)) / playhead.speed : MOVE_MS;
  const moveMs = gapMs < SHORTEST_FLIGHT_MS ? 0 : Math.min(MOVE_MS, gapMs);
  const position = useMemo(() => shown.positionAfter(moves), [shown, moves]);
  return <Board key={shown.racer.id} puzzle={story.round.puzzle} position={position} moveMs={moveMs} arrows={arrows} />;
}

export function FeaturedFigures(props: StageProps & { readonly children?: ComponentChildren }): VNode {
  const standing = useStanding(props);
  const { moves, waste } = standing;
  return (
    <p class="figures">
      <b>{describeSeat(standing)}</b>{' '}
      <span class="soft">
        · {plural(moves, { other: '# made' })}
        {waste > 0 && ` · ${plural(waste, { other: '# wasted' })}`}
      </span>{' '}
      {props.children}
    </p>
  );
}
