import './summary.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber, formatTime } from '../../../shared/format.ts';
import type { StageProps } from '../stage/playhead.ts';
import { tellDecider, tellMargin } from '../stage/remarks.ts';
import { deciderOf } from '../story/decider.ts';
import type { Detour, Figures } from '../story/figures.ts';
import type { Track } from '../story/track.ts';
import { Icon, type IconName } from '../ui/icon.tsx';
import { formatAccuracy, formatPace } from './wording.ts';

interface SummaryProps extends StageProps {
  readonly figures: Figures | undefined;
  /** Stops just before one of a racer's moves. */
  onVisit(track: Track, number: number): void;
}

/** The figures of the racer on show, and the moments worth a look. */
export function Summary({ story, shown, figures, onVisit }: SummaryProps): VNode {
  const decider = useMemo(() => deciderOf(story), [story]);
  const margin = useMemo(() => tellMargin(story, shown), [shown]);
  const moment = (icon: IconName, words: string, track: Track, number: number): VNode => (
    <li>
      <button type="button" onClick={() => onVisit(track, number)}>
        <Icon name={icon} />
        <span>{words}</span>
      </button>
    </li>
  );
  const { worstDetour, longestThink } = figures ?? {};
  return (
    <div class="summary">
      {figures ? (
        <div class="measures">
          <p class="stat">
            <b>{formatAccuracy(figures.accuracy)}</b> accuracy
          </p>
          <p class="stat">
            <b>{formatNumber(figures.waste)}</b> wasted
          </p>
          <p class="stat">
            <b>{formatPace(figures.pace)}</b> moves a second
          </p>
        </div>
      ) : (
        <p class="soft">No moves were made.</p>
      )}
      <ul class="moments">
        {worstDetour && moment('mistake', tellDetour(worstDetour, shown), shown, worstDetour.first)}
        {decider && moment('flag', tellDecider(decider, story), decider.mover, decider.number)}
        {longestThink &&
          moment(
            'pause',
            `Longest think: ${formatTime(longestThink.ms)}, before move ${formatNumber(longestThink.number)}.`,
            shown,
            longestThink.number,
          )}
        {margin && moment('last', margin, shown, shown.length)}
      </ul>
    </div>
  );
}

function tellDetour({ first, last, waste }: Detour, track: Track): string {
  const moves =
    first === last ? `move ${formatNumber(first)}` : `moves ${formatNumber(first)} to ${formatNumber(last)}`;
  const only = waste === track.wasteBy(track.length);
  return `${only ? 'Only mistake' : 'Costliest mistake'}: ${moves}, which wasted ${formatNumber(waste)}.`;
}
