import './finish.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { formatTime } from '../../language/format.ts';
import { countMoves } from '../../lesson/counts.ts';
import { type Kind, maxDisksOf } from '../../share/puzzle-kind.ts';
import { Button } from '../../ui/button.tsx';
import { announce } from '../../ui/messages.tsx';
import type { Game } from './game.ts';
import { deal, now } from './keeping.ts';
import { useKeys } from './keys.ts';
import { record } from './memory.ts';
import type { Feat } from './records.ts';
import { known, type Lookup } from './use-route.ts';
import { describeRedeal, describeWaste, UNRANKED } from './wording.ts';

const FEATS: Readonly<Record<Feat, string>> = {
  first: t`Your first record`,
  time: t`New best time`,
  moves: t`Fewest moves yet`,
  average: t`Best average of five`,
};

interface FinishProps {
  readonly game: Game;
  readonly par: Lookup;
  onAgain(): void;
  onBegin(game: Game): void;
}

interface Offer {
  readonly label: string;
  readonly key: string;
  take(): void;
}

export function Finish({ game, par, onAgain, onBegin }: FinishProps): VNode {
  const { kind, unranked, step } = game;
  const { feats, help } = game.progress;
  const route = known(par);
  const timeMs = game.elapsed(now());
  useLayoutEffect(() => {
    if (!route || unranked || feats) return;
    game.noteRecorded(record(kind, { timeMs, moves: Number(step.made), par: Number(route.length) }));
  }, [route]);

  const perfect = route !== undefined && step.made <= route.length && !help;
  const heading = perfect ? t`Perfect!` : help ? t`Solved, with help` : t`Solved!`;
  const [moves, time] = [countMoves(step.made), formatTime(timeMs)];
  const result = help === 'solver' ? `${moves}.` : t`${moves} in ${time}.`;
  const earned = feats?.map((feat) => FEATS[feat]) ?? [];
  useEffect(() => announce([heading, result, ...earned].join(' ')), [feats]);

  const again: Offer = { label: t`Again`, key: 'R', take: onAgain };
  const scrambled = { ...kind, scramble: true };
  const scramble: Offer = { label: describeRedeal(kind), key: 'N', take: () => onBegin(deal(scrambled)) };
  const larger = { ...kind, disks: kind.disks + 1 };
  const more: Offer = { label: t`One more disk`, key: 'M', take: () => onBegin(deal(larger)) };
  // The first is the obvious one: a tower that has just been mastered wants another disk.
  const mastered = perfect && feats?.some((feat) => feat === 'first' || feat === 'moves');
  const offers = (
    game.dealtAs?.scramble ? [scramble, again, more] : mastered ? [more, again, scramble] : [again, more, scramble]
  ).filter((offer) => offer === again || canDeal(offer === more ? larger : scrambled));
  useKeys(Object.fromEntries(offers.map(({ key, take }) => [key, take])));

  return (
    <section class={earned.length > 0 || perfect ? 'finish card proud' : 'finish card'}>
      <h2>{heading}</h2>
      <p>
        <b class="figures">{result}</b> {route && describeWaste(step.made, route)}
      </p>
      {unranked && <p class="note">{UNRANKED[unranked]}</p>}
      {earned.length > 0 && (
        <ul class="row">
          {earned.map((feat) => (
            <li key={feat} class="tag good">
              {feat}
            </li>
          ))}
        </ul>
      )}
      <div class="offers">
        {offers.map(({ label, key, take }, index) => (
          <Button key={key} look={index === 0 ? 'primary' : ''} shortcut={key} onPress={take}>
            {label}
          </Button>
        ))}
      </div>
    </section>
  );
}

function canDeal(kind: Kind): boolean {
  return kind.disks <= maxDisksOf(kind);
}
