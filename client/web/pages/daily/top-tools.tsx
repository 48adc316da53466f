import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { DialogButton } from '../../ui/dialog.tsx';
import { whereKept } from '../practice/bests.tsx';
import { addDays, dayOf } from '../practice/days.ts';
import { labelOf, ToolRow } from '../practice/layout.tsx';
import { days } from '../practice/memory.ts';
import { Streaks } from '../practice/streaks.tsx';
import { today } from '../practice/today.ts';
import { Transfer } from '../practice/transfer.tsx';
import { dailyPath, faultOf } from './link.ts';
import { tryOn } from './tries.ts';
import { describeTries, formatDate } from './wording.ts';

const DAYS_LISTED = 7;

export function TopTools({ date }: { readonly date: string }): VNode {
  return (
    <ToolRow>
      <DialogButton label={labelOf('chart', t`Records`)} look="quiet" heading={t`Your records`}>
        {() => (
          <>
            <Streaks />
            <p class="note">
              {t`Any finish on the day keeps your streak.`} {whereKept()}
            </p>
            <Transfer />
          </>
        )}
      </DialogButton>
      <DialogButton label={t`Earlier days`} heading={t`Earlier days`}>
        {(close) => <EarlierDays shown={date} onPick={close} />}
      </DialogButton>
    </ToolRow>
  );
}

function EarlierDays({ shown, onPick }: { readonly shown: string; onPick(): void }): VNode {
  const id = useId();
  const [typed, setTyped] = useState(addDays(today.value, -DAYS_LISTED));
  const dates = Array.from({ length: DAYS_LISTED }, (_, index) => addDays(today.value, -index));
  return (
    <>
      <ul class="earlier-days">
        {dates.map((date) => (
          <li key={date}>
            <a href={dailyPath(date, today.value)} aria-current={date === shown} onClick={onPick}>
              <time dateTime={date}>{formatDate(date, today.value)}</time> <b>{describeDay(date)}</b>
            </a>
          </li>
        ))}
      </ul>
      <div class="row">
        <label for={id}>{t`Another day`}</label>
        <input
          id={id}
          class="input"
          type="date"
          max={today.value}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {!faultOf(typed, today.value) && (
          <a class="button" href={dailyPath(typed, today.value)} onClick={onPick}>
            {t`Open it`}
          </a>
        )}
      </div>
      <p class="note">{t`An earlier day does not count for the streak.`}</p>
    </>
  );
}

function describeDay(date: string): string {
  const day = dayOf(days.value, date);
  return describeTries(day) || (day.shown ? t`Gave up` : tryOn(date) ? t`Unfinished` : '');
}
