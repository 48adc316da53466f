import './commentary.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { formatClock } from '../language/format.ts';
import { describeSize, WIN_BY } from '../room/wording.ts';
import type { Remark } from '../story/commentary.ts';
import { useSampled } from '../ui/use-sampled.ts';
import { coarsely, type StageProps } from './playhead.ts';
import { tellRemark } from './remarks.ts';

const SHOWN = 3;
const STEP_MS = 100;

function keyOf({ timeMs, kind, track, place }: Remark): string {
  return `${timeMs} ${kind} ${track.racer.id} ${place}`;
}

/** The latest remarks, newest first. Each time is a way to see its moment again. */
export function Commentary({ story, playhead, onRevisit }: StageProps & { onRevisit(remark: Remark): void }): VNode {
  const latest = (): Remark[] => story.remarksBy(coarsely(playhead, STEP_MS)).slice(-SHOWN);
  // The words too, since a rename or a removal changes them, even behind a pause.
  useSampled(() =>
    latest()
      .map((remark) => keyOf(remark) + tellRemark(remark, story))
      .join(),
  );
  const remarks = latest().reverse();
  const { puzzle, winBy, exploring } = story.round;
  return (
    <section class="commentary" aria-label={t`Commentary`} aria-live={playhead.live ? 'polite' : 'off'}>
      {remarks.length === 0 && (
        <p class="soft">
          {describeSize(puzzle)}. {!exploring && `${WIN_BY[winBy]}.`}
        </p>
      )}
      {remarks.map((remark) => (
        <p key={keyOf(remark)} data-kind={remark.kind}>
          <button type="button" title={t`See this again`} onClick={() => onRevisit(remark)}>
            <span class="unseen">{t`See again:`} </span>
            {formatClock(remark.timeMs, 0)}
          </button>
          <span>{tellRemark(remark, story)}</span>
        </p>
      ))}
    </section>
  );
}
