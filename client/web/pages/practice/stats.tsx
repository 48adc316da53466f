import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { formatClock } from '../../language/format.ts';
import { useSampled } from '../../ui/use-sampled.ts';
import type { Game } from './game.ts';
import { now } from './keeping.ts';
import { known, type Lookup } from './use-route.ts';
import { shortNumber } from './wording.ts';

interface StatsProps {
  readonly game: Game;
  readonly made: bigint;
  readonly par: Lookup;
}

export function Stats({ game, made, par }: StatsProps): VNode {
  const moves = Number(made);
  const route = known(par);
  const best = route ? shortNumber(route.length) : par === 'waiting' ? '…' : '?';
  return (
    <div class="stats">
      <Clock game={game} />
      <p class="stat made">
        <Figure text={shortNumber(made)} /> {plural(moves, { one: 'move', other: 'moves' })}
      </p>
      <p class="stat par">
        <Figure text={best} /> {route?.proven === false ? t`best known` : t`best possible`}
      </p>
    </div>
  );
}

function Clock({ game }: { readonly game: Game }): VNode {
  const running = game.progress.startedAt !== undefined && !game.solved;
  const time = useSampled(() => formatClock(game.elapsed(now())), running);
  return (
    <p class="stat" role="timer">
      <Figure text={time} /> {t`time`}
    </p>
  );
}

/** A long one is set smaller, to keep to its column. */
export function Figure({ text }: { readonly text: string }): VNode {
  return <b style={{ '--signs': text.length }}>{text}</b>;
}
