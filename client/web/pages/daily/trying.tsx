import { plural, t } from '@lingui/core/macro';
import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatRod } from '../../../../shared/puzzle/notation.ts';
import { dailyPar } from '../../../../shared/solver/daily.ts';
import { HowToMove, PlayBoard } from '../../board/play-board.tsx';
import { playable } from '../../board/playable.ts';
import { formatNumber } from '../../language/format.ts';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { announce } from '../../ui/messages.tsx';
import { useShortcuts } from '../../ui/shortcuts.ts';
import { type Day, MOST_TRIES } from '../practice/days.ts';
import { letterOf } from '../practice/keys.ts';
import { Figure } from '../practice/stats.tsx';
import { today } from '../practice/today.ts';
import { Travel } from '../practice/tools.tsx';
import { DAILY_PATH } from './link.ts';
import { giveUp, puzzleOn, setMoves, tryOn } from './tries.ts';
import { describeTries } from './wording.ts';

/** A try, from its first move to its last. */
export function Trying({ day }: { readonly day: Day }): VNode {
  const { date, tries } = day;
  const puzzle = puzzleOn(date);
  const tower = useMemo(() => {
    const position = computed(() => tryOn(date)?.position ?? puzzle.start);
    return playable(puzzle, position, (move) => setMoves(date, [...(tryOn(date)?.moves ?? []), move]));
  }, [date]);
  const made = tryOn(date)?.moves.length ?? 0;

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

  const [number, most] = [tries.length + 1, MOST_TRIES];
  return (
    <>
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
      <div class="arena">
        <PlayBoard tower={tower}>
          {tries.length > 0 ? (
            <p>{t`So far: ${{ tries: describeTries(day) }}`}</p>
          ) : (
            made === 0 && <HowToMove rods={puzzle.rods} />
          )}
        </PlayBoard>
      </div>
      <div class="side stack">
        <div class="coach">
          <p>
            {t`Bring every disk to rod ${{ letter: formatRod(puzzle.goal) }}, never a larger on a smaller.`}{' '}
            {t`There is no clock, and undo is free.`}{' '}
            {date !== today.value && <a href={DAILY_PATH}>{t`Today’s puzzle`}</a>}
          </p>
        </div>
        <div class="tools">
          <Travel icon="back" label={t`Undo`} keys="Z" able={made > 0} onPress={undo} />
          <ConfirmButton question={t`Undo it all?`} onConfirm={() => setMoves(date, [])}>
            {t`Restart`}
          </ConfirmButton>
          <ConfirmButton question={t`End your tries?`} onConfirm={() => giveUp(date)}>
            {t`Give up`}
          </ConfirmButton>
        </div>
      </div>
    </>
  );
}
