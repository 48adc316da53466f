import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Replay } from '../../../../sdk/index.ts';
import { Chart } from '../../../review/chart.tsx';
import { useStory } from '../../../review/use-story.ts';
import { tellMargin } from '../../../stage/remarks.ts';

interface RecapProps {
  readonly replay: Replay;
  readonly myId: string | undefined;
  onSeek(timeMs: number): void;
}

/** The race at a glance. */
export function Recap({ replay, myId, onSeek }: RecapProps): VNode {
  const story = useStory(replay);
  const mine = story.trackOf(myId);
  const margin = useMemo(() => mine && tellMargin(story, mine, true), [mine]);
  return (
    <section class="recap card stack" aria-label={t`The race`}>
      {margin && (
        <p>
          <b>{margin}</b>
        </p>
      )}
      <Chart story={story} chosen={mine} onSeek={onSeek} />
    </section>
  );
}
