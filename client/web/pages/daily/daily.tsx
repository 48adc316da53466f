import './daily.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { HomeLink, Notice } from '../../ui/notice.tsx';
import { Page } from '../../ui/page.tsx';
import { dayOf, isOver } from '../practice/days.ts';
import { Layout } from '../practice/layout.tsx';
import { days } from '../practice/memory.ts';
import { today } from '../practice/today.ts';
import { Arena } from './arena.tsx';
import { DAILY_PATH, dailyPath, dateIn, faultOf } from './link.ts';
import { Result } from './result.tsx';
import { TopTools } from './top-tools.tsx';
import { tryOn } from './tries.ts';
import { Stats, Tools } from './trying.tsx';
import { formatDate } from './wording.ts';

/** One puzzle a day, the same for everyone, with no room and no clock. */
export function Daily(): VNode {
  const date = useDate();
  const fault = faultOf(date, today.value);
  if (fault) {
    return (
      <Page title={t`Daily puzzle`}>
        <Notice heading={fault[0]} text={fault[1]}>
          <a class="button primary" href={DAILY_PATH}>
            {t`Today’s puzzle`}
          </a>
          <HomeLink />
        </Notice>
      </Page>
    );
  }
  const day = dayOf(days.value, date);
  const isTrying = !isOver(day) && (day.tries.length === 0 || tryOn(date) !== undefined);
  const named = formatDate(date, today.value);
  return (
    <Page title={t`Daily puzzle: ${named}`} tools={<TopTools date={date} />} sounds>
      <Layout look="daily" key={date}>
        <h1>
          <span class="soft">{t`Daily puzzle`}</span> <time dateTime={date}>{named}</time>
        </h1>
        {isTrying && <Stats day={day} />}
        <Arena day={day} isTrying={isTrying} />
        <div class="side stack">{isTrying ? <Tools date={date} /> : <Result day={day} />}</div>
      </Layout>
    </Page>
  );
}

/** The address's date, or else today's. At midnight a try under way stays, and the address then names its date. */
function useDate(): string {
  const { url, route } = useLocation();
  const asked = dateIn(url);
  const last = useRef<string | undefined>(undefined);
  const held = last.current !== today.value && last.current && tryOn(last.current) ? last.current : undefined;
  last.current = asked === undefined ? (held ?? today.value) : undefined;
  useLayoutEffect(() => {
    if (asked === undefined && held) route(dailyPath(held, today.value), true);
  }, [held]);
  return asked ?? held ?? today.value;
}
