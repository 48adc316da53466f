// What stands around the board during a try.
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { formatRod } from '../../../../shared/puzzle/notation.ts';
import { dailyPar } from '../../../../shared/solver/daily.ts';
import { formatNumber } from '../../language/format.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { announce } from '../../ui/messages.tsx';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { type Day, dayOf, MOST_TRIES, streakOf } from '../practice/days.ts';
import { letterOf } from '../practice/keys.ts';
import { days } from '../practice/memory.ts';
import { Figure } from '../practice/stats.tsx';
import { today } from '../practice/today.ts';
import { Travel } from '../practice/tools.tsx';
import { DAILY_PATH } from './link.ts';
import { giveUp, puzzleOn, setMoves, tryOn } from './tries.ts';

export function Stats({ day: { date, tries } }: { readonly day: Day }): VNode {
  const [number, most, made] = [tries.length + 1, MOST_TRIES, tryOn(date)?.moves.length ?? 0];
  return (
    <div class="stats">
      <p class="stat">
        <Figure text={t`${number} of ${most}`} /> {t`tries`}
      </p>
      <p class="stat made">
        <Figure text={formatNumber(made)} /> {plural(made, { one: 'move', other: 'moves' })}
      </p>
      <p class="stat par">
        <Figure text={formatNumber(dailyPar(date))} /> {t`best possible`}
      </p>
    </div>
  );
}

export function Tools({ date }: { readonly date: string }): VNode {
  const streakAtStake = date === today.value && !dayOf(days.value, date).onTime && streakOf(days.value, date) > 0;
  function undo(): void {
    const moves = tryOn(date)?.moves ?? [];
    if (moves.length > 0) setMoves(date, moves.slice(0, -1));
    announce(moves.length > 0 ? t`Undone.` : t`Nothing to undo.`);
  }
  useShortcuts(
    (event) => {
      if (letterOf(event) !== 'Z' || event.shiftKey) return false;
      undo();
      return true;
    },
    { command: true },
  );

  return (
    <>
      <div class="coach">
        <p>
          {t`Bring every disk to rod ${{ letter: formatRod(puzzleOn(date).goal) }}, never a larger on a smaller.`}{' '}
          {t`There is no clock, and undo is free.`}{' '}
          {date !== today.value && <a href={DAILY_PATH}>{t`Today’s puzzle`}</a>}
        </p>
      </div>
      <div class="tools">
        <Travel icon="back" label={t`Undo`} keys="Z" able={Boolean(tryOn(date)?.moves.length)} onPress={undo} />
        <ConfirmButton question={t`Undo it all?`} onConfirm={() => setMoves(date, [])}>
          {t`Restart`}
        </ConfirmButton>
        <ConfirmButton
          question={streakAtStake ? t`End your streak?` : t`End your tries?`}
          onConfirm={() => giveUp(date)}
        >
          {t`Give up`}
        </ConfirmButton>
      </div>
    </>
  );
}
