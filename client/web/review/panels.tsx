import '../ui/tabs.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasMap } from '../map/geometry.ts';
import { RaceMap } from '../map/race-map.tsx';
import type { StageProps } from '../stage/playhead.ts';
import { Racers } from '../stage/racers.tsx';
import type { Figures } from '../story/figures.ts';
import type { Track } from '../story/track.ts';
import { useSampled } from '../ui/use-sampled.ts';
import { Chart } from './chart.tsx';
import { MoveList } from './moves.tsx';
import { justBefore } from './seek.ts';
import { Summary } from './summary.tsx';

const TAB_NAMES = { Summary: t`Summary`, Chart: t`Chart`, Moves: t`Moves`, Map: t`Map`, Boards: t`Boards` };

type Tab = keyof typeof TAB_NAMES;

interface PanelsProps extends StageProps {
  readonly figures: Figures | undefined;
  onShow(track: Track): void;
}

/** One panel at a time. Where there is room, the style sheet keeps the chart in sight beside it. */
export function Panels({ figures, onShow, ...stage }: PanelsProps): VNode {
  const { story, playhead, shown } = stage;
  const [chosen, choose] = useState<Tab>('Summary');
  const tabs: Tab[] = ['Summary', 'Chart', 'Moves'];
  if (hasMap(story.round.puzzle)) tabs.push('Map');
  if (story.tracks.length > 1) tabs.push('Boards');

  function visit(track: Track, number: number): void {
    onShow(track);
    playhead.steer({ playing: false, timeMs: justBefore(track, number) });
  }
  function panel(): VNode {
    if (chosen === 'Moves') return <MoveList {...stage} />;
    if (chosen === 'Map') return <RaceMap {...stage} route />;
    if (chosen === 'Boards') return <Racers {...stage} label={t`Racers`} pressed={shown} onPress={onShow} />;
    return <Summary {...stage} figures={figures} onVisit={visit} />;
  }
  return (
    <>
      <div class="panel-tabs">
        {tabs.map((tab) => (
          <button key={tab} type="button" data-tab={tab} aria-pressed={tab === chosen} onClick={() => choose(tab)}>
            {TAB_NAMES[tab]}
          </button>
        ))}
      </div>
      <div class={chosen === 'Chart' ? 'review-panel card behind' : 'review-panel card'}>{panel()}</div>
      <div class={chosen === 'Chart' ? 'review-chart card' : 'review-chart card behind'}>
        <Chart story={story} chosen={shown} onSeek={(timeMs) => playhead.steer({ timeMs })}>
          <Cursor {...stage} />
        </Chart>
      </div>
    </>
  );
}

function Cursor({ playhead }: StageProps): VNode {
  const permille = useSampled(() => Math.round((playhead.now() / (playhead.end() || 1)) * 1000), playhead.playing);
  return <i class="cursor" style={{ translate: `${permille / 10}%` }} />;
}
