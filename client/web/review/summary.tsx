import './summary.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber, formatTime } from '../language/format.ts';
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
            <b>{formatAccuracy(figures.accuracy)}</b> {t`accuracy`}
          </p>
          <p class="stat">
            <b>{formatNumber(figures.waste)}</b> {t`wasted`}
          </p>
          <p class="stat">
            <b>{formatPace(figures.pace)}</b> {t`moves a second`}
          </p>
        </div>
      ) : (
        <p class="soft">{t`No moves were made.`}</p>
      )}
      {shown.racer.seat.start && <p class="note">{tellHeadStart(shown.leftAfter(0), story.round.par)}</p>}
      <ul class="moments">
        {worstDetour && moment('mistake', tellDetour(worstDetour, shown), shown, worstDetour.first)}
        {decider && moment('flag', tellDecider(decider, story), decider.mover, decider.number)}
        {longestThink && moment('pause', tellThink(longestThink), shown, longestThink.number)}
        {margin && moment('last', margin, shown, shown.length)}
      </ul>
    </div>
  );
}

function tellHeadStart(own: number, whole: number): string {
  return t`With a head start: the best possible was ${own}, not ${whole}.`;
}

function tellDetour({ first, last, waste }: Detour, track: Track): string {
  const only = waste === track.wasteBy(track.length);
  if (first === last) {
    return only
      ? t`Only mistake: move ${first}, which wasted ${waste}.`
      : t`Costliest mistake: move ${first}, which wasted ${waste}.`;
  }
  return only
    ? t`Only mistake: moves ${first} to ${last}, which wasted ${waste}.`
    : t`Costliest mistake: moves ${first} to ${last}, which wasted ${waste}.`;
}

function tellThink({ ms, number }: Figures['longestThink']): string {
  return t`Longest think: ${{ time: formatTime(ms) }}, before move ${number}.`;
}
