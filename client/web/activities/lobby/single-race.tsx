import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Settings } from '../../../sdk/index.ts';
import { Rules } from '../../room/rules.tsx';
import { describeLimit, describePar, describeSettings, WIN_BY } from '../../room/wording.ts';

export function SingleRace({ settings }: { readonly settings: Settings }): VNode {
  const { winBy, timeLimitMs, rule, shape } = settings;
  const terms = [describePar(settings), WIN_BY[winBy], timeLimitMs !== null && describeLimit(timeLimitMs)];
  return (
    <div class="next-race">
      <h1>
        <span class="unseen">{t`Next race:`} </span>
        {describeSettings(settings)}
      </h1>
      <p class="soft">{terms.filter(Boolean).join(' · ')}</p>
      {settings.puzzle && <p class="note">{t`You race a ghost, on its own puzzle. Choosing another sends it away.`}</p>}
      <Rules rule={rule} shape={shape} />
    </div>
  );
}
