import './chart.css';
import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { placeOf } from '../../../shared/view/standings.ts';
import { formatClock, formatNumber } from '../language/format.ts';
import { hueOf, initialOf, Name, nameInText } from '../room/player.tsx';
import type { Story } from '../story/story.ts';
import type { Track, Tracked } from '../story/track.ts';
import { lineOf, ticks } from './plot.ts';
import { seeking } from './seeking.ts';

const NAMED = 3;
const MOVE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
const TIME_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1200, 1800, 3600, 7200, 21_600].map((s) => s * 1000);

interface ChartProps {
  /** Of a finished round. */
  readonly story: Story;
  /** Named, and drawn on top. */
  readonly chosen: Track | undefined;
  /** Laid over the plot, whose width is the time up to the last move. */
  readonly children?: ComponentChildren;
  onSeek(timeMs: number): void;
}

/** Moves left over time. The first few are named; a crowd is drawn faintly behind. */
export function Chart({ story, chosen, children, onSeek }: ChartProps): VNode {
  const named = useMemo(
    () => story.ranked.filter((track, place) => place < NAMED || track === chosen),
    [story, chosen],
  );
  const plot = useMemo(() => <Lines story={story} named={named} chosen={chosen} />, [named]);
  return (
    <figure class="chart">
      <figcaption>
        <h2>{t`Moves left`}</h2>
        <ul class="legend">
          {named.map(({ racer }) => (
            <li key={racer.id} class="player">
              <Marker racer={racer} />
              <Name name={racer.kind === 'person' ? racer.name : nameInText(racer)} />
            </li>
          ))}
        </ul>
      </figcaption>
      <div
        class="plot"
        role="img"
        aria-label={t`Each racer's moves left, from the start of the round to its last move`}
        {...seeking((share) => onSeek(Math.round(share * story.lastMs)))}
      >
        {plot}
        {children}
      </div>
    </figure>
  );
}

function Lines({ story, named, chosen }: Pick<ChartProps, 'story' | 'chosen'> & { readonly named: Track[] }): VNode {
  const longest = Math.max(1, story.lastMs);
  const layer = (track: Track): number => (track === chosen ? 2 : Number(named.includes(track)));
  const lines = story.ranked
    .reverse()
    .sort((a, b) => layer(a) - layer(b))
    .map((track) => ({ racer: track.racer, layer: layer(track), points: lineOf(track, longest) }));
  const lefts = lines.flatMap(({ points }) => points.map(([, left]) => left));
  const furthest = lefts.reduce((most, left) => Math.max(most, left), 1);
  const nearest = lefts.reduce((least, left) => Math.min(least, left), furthest - 1);
  // A long race that was stopped early would be one flat line at the top.
  const floor = nearest > furthest / 2 ? nearest : 0;
  const x = (time: number): number => (time / longest) * 100;
  const y = (left: number): number => 100 - ((left - floor) / (furthest - floor)) * 100;
  return (
    <>
      {ticks(floor, furthest, MOVE_STEPS, 4).map((left) => (
        <span key={`y${left}`} class="level" style={{ top: `${y(left)}%` }}>
          <span>{formatNumber(left)}</span>
        </span>
      ))}
      {ticks(0, longest, TIME_STEPS, 5).map((time) => (
        <span key={`x${time}`} class="instant" style={{ left: `${x(time)}%` }}>
          {formatClock(time, 0)}
        </span>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {lines.map(({ racer, layer, points }) => (
          <polyline
            key={racer.id}
            class={['', 'named', 'named chosen'][layer]}
            style={{ '--hue': hueOf(racer) }}
            points={points.map(([time, left]) => `${x(time).toFixed(2)},${y(left).toFixed(2)}`).join(' ')}
          />
        ))}
      </svg>
      {lines
        .filter((line) => line.layer > 0)
        .map(({ racer, points }) => {
          const [time, left] = points.at(-1) ?? [0, 0];
          return (
            <span key={`end${racer.id}`} class="end" style={{ left: `${x(time)}%`, top: `${y(left)}%` }}>
              <Marker racer={racer} />
            </span>
          );
        })}
    </>
  );
}

/** The rank, or else the initial, ties a line to its name without the help of colour. */
function Marker({ racer }: { readonly racer: Tracked }): VNode {
  return (
    <span class="avatar" style={{ '--hue': hueOf(racer) }}>
      {placeOf(racer.seat) ?? initialOf(racer)}
    </span>
  );
}
