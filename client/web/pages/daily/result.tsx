import '../practice/finish.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { dailyPar } from '../../../../shared/solver/daily.ts';
import { countMoves, describeBest } from '../../room/wording.ts';
import { sharedLink } from '../../share/links.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmButton } from '../../ui/confirm-button.tsx';
import { sentences, useAnnouncement } from '../../ui/use-announcement.ts';
import { whereKept } from '../practice/bests.tsx';
import { type Day, isOver, MOST_TRIES, streakOf } from '../practice/days.ts';
import { days, recordsLast } from '../practice/memory.ts';
import { today } from '../practice/today.ts';
import { DAILY_PATH, dailyPath } from './link.ts';
import { ShareResult } from './share-result.tsx';
import { giveUp, setMoves } from './tries.ts';
import { describeStreak, describeTry, shareText } from './wording.ts';

/** The pressed button goes, and someone who reached it by keyboard carries on at the rods. */
function tryAgain(date: string): void {
  if (document.activeElement?.matches(':focus-visible')) {
    document.querySelector<HTMLElement>('.daily .columns button')?.focus();
  }
  setMoves(date, []);
}

/** Between tries, and after the last. */
export function Result({ day }: { readonly day: Day }): VNode {
  const { date, tries } = day;
  const [par, over] = [dailyPar(date), isOver(day)];
  const isToday = date === today.value;
  const streak = streakOf(days.value, today.value);
  const perfect = tries.includes(par);
  const heading = perfect ? t`Perfect!` : tries.length > 0 ? t`Solved!` : t`Not this time`;
  const link = sharedLink(dailyPath(date, today.value));
  useAnnouncement(sentences(heading, ...tries.slice(-1).map(countMoves), describeBest(par)));
  return (
    <section class={perfect ? 'finish card proud' : 'finish card'}>
      <h2>{heading}</h2>
      {tries.length > 0 && (
        <ol class="daily-tries" aria-label={t`Your tries`}>
          {tries.map((moves, index) => (
            <li key={index} class={moves === par ? 'on-par' : undefined}>
              <b>{describeTry(moves, par)}</b> {countMoves(moves)}
            </li>
          ))}
          {!over &&
            Array.from({ length: MOST_TRIES - tries.length }, (_, index) => (
              <li key={`left${index}`} class="unused" aria-hidden="true" />
            ))}
        </ol>
      )}
      <p>
        {describeBest(par)}. {streak > 0 && <span class="tag good">{describeStreak(streak)}</span>}
      </p>
      {over && isToday && <p class="note">{t`A new puzzle comes at midnight.`}</p>}
      {!recordsLast.value && <p class="note">{whereKept()}</p>}
      <div class="offers">
        {!over && (
          <Button look="primary" onPress={() => tryAgain(date)}>
            {t`Try for fewer`}
          </Button>
        )}
        {tries.length > 0 && (
          <ShareResult look={over ? 'primary' : ''} text={link && shareText(day, streak, today.value, link)} />
        )}
        {!over && (
          <ConfirmButton question={t`End your tries?`} onConfirm={() => giveUp(date)}>
            {t`See a best route`}
          </ConfirmButton>
        )}
        {over && !isToday && (
          <a class="button" href={DAILY_PATH}>
            {t`Today’s puzzle`}
          </a>
        )}
      </div>
    </section>
  );
}
