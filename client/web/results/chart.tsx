import './chart.css';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatClock, formatNumber } from '../../../shared/format.ts';
import type { PlayerState, RoundState } from '../../sdk/index.ts';
import { hueOf } from '../room/player.tsx';
import { lineOf, type Point, ticks } from './plot.ts';

const NAMED = 4;
const MOVE_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
const TIME_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1200, 1800, 3600, 7200, 21_600].map((s) => s * 1000);

interface ChartProps {
  readonly round: RoundState;
  readonly ranked: readonly PlayerState[];
  readonly myId: string | undefined;
}

/** Moves left over time. The first few and you are named; a crowd is drawn faintly behind. */
export function Chart({ round, ranked, myId }: ChartProps): VNode {
  const isNamed = ({ id }: PlayerState, index: number): boolean => index < NAMED || id === myId;
  // The logs are final, so people getting ready need not draw the lines again.
  const plot = useMemo(() => {
    const roundMs = (round.endsAt ?? round.startsAt) - round.startsAt;
    const lines = ranked.map((player, index) => ({
      player,
      named: isNamed(player, index),
      points: player.seat ? lineOf(player.seat, round.par, roundMs) : [],
    }));
    return <Plot lines={lines.reverse()} />;
  }, [round.id, ranked.length]);

  return (
    <figure class="chart card">
      <figcaption>
        <h2>Moves left</h2>
      </figcaption>
      {plot}
      <ul class="legend row">
        {ranked.filter(isNamed).map((player) => (
          <li key={player.id} class="player">
            <Marker player={player} />
            <bdi>{player.name}</bdi>
          </li>
        ))}
      </ul>
    </figure>
  );
}

interface Line {
  readonly player: PlayerState;
  readonly named: boolean;
  readonly points: readonly Point[];
}

function Plot({ lines }: { readonly lines: readonly Line[] }): VNode {
  const all = lines.flatMap(({ points }) => points);
  const longest = all.reduce((most, [time]) => Math.max(most, time), 1000);
  const furthest = all.reduce((most, [, left]) => Math.max(most, left), 1);
  const x = (time: number): number => (time / longest) * 100;
  const y = (left: number): number => 100 - (left / furthest) * 100;
  const named = lines.filter((line) => line.named);
  return (
    <div class="plot" role="img" aria-label="Each racer's moves left, from the start of the round to its end">
      {ticks(furthest, MOVE_STEPS, 5).map((left) => (
        <span key={`y${left}`} class="level" style={{ top: `${y(left)}%` }}>
          <span>{formatNumber(left)}</span>
        </span>
      ))}
      {ticks(longest, TIME_STEPS, 5).map((time) => (
        <span key={`x${time}`} class="instant" style={{ left: `${x(time)}%` }}>
          {formatClock(time, 0)}
        </span>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {[...lines.filter((line) => !line.named), ...named].map((line) => (
          <polyline
            key={line.player.id}
            class={line.named ? 'named' : undefined}
            style={{ '--hue': hueOf(line.player) }}
            points={line.points.map(([time, left]) => `${x(time).toFixed(2)},${y(left).toFixed(2)}`).join(' ')}
          />
        ))}
      </svg>
      {named.map(({ player, points }) => {
        const [time, left] = points.at(-1) ?? [0, 0];
        return (
          <span key={`end${player.id}`} class="end" style={{ left: `${x(time)}%`, top: `${y(left)}%` }}>
            <Marker player={player} />
          </span>
        );
      })}
    </div>
  );
}

/** The rank ties a line to its name without the help of colour. */
function Marker({ player }: { readonly player: PlayerState }): VNode {
  return (
    <span class="avatar" style={{ '--hue': hueOf(player) }}>
      {player.seat?.rank}
    </span>
  );
}
