import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { deciderOf } from '../../../shared/room/story/decider.ts';
import type { Replay } from '../../sdk/index.ts';
import { replayLink } from '../replay/link.ts';
import type { Moment } from '../review/review.tsx';
import { useStory } from '../review/use-story.ts';
import { LinkBox } from '../share/link-box.tsx';
import { Icon } from '../ui/icon.tsx';
import { tellDecider } from '../watch/telling.ts';
import { Chart } from './chart.tsx';

interface RecapProps {
  readonly replay: Replay;
  readonly myId: string | undefined;
  onReview(moment: Partial<Moment>): void;
}

/** The race at a glance, and the ways into its review. */
export function Recap({ replay, myId, onReview }: RecapProps): VNode {
  const story = useStory(replay);
  const decider = useMemo(() => deciderOf(story), [story]);
  const mine = story.trackOf(myId);
  const erred = mine && mine.wasteBy(mine.length) > 0;
  return (
    <section class="recap card stack" aria-label="The race">
      <Chart story={story} chosen={mine} onSeek={(timeMs) => onReview({ timeMs })} />
      {decider && <p>{tellDecider(decider)}</p>}
      <div class="row">
        <button type="button" class="button" onClick={() => onReview({})}>
          <Icon name="chart" />
          {erred ? 'Review your moves' : 'Review'}
        </button>
        <LinkBox url={replayLink(replay.id)} label="Replay link" action="Share replay" compact />
      </div>
    </section>
  );
}
