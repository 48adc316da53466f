import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { LIVE, type StageProps, useTimeline } from '../../../stage/playhead.ts';
import { IconButton } from '../../../ui/icon.tsx';
import { Transport } from '../../../ui/transport.tsx';
import { useSampled } from '../../../ui/use-sampled.ts';

const REWIND_MS = 10_000;
const SCRUBBER_STEP_MS = 1000;

/** The transport of a race that is still going on. */
export function Rewind(props: StageProps & { readonly children: ComponentChildren }): VNode {
  const { playhead, children } = props;
  const timeline = useTimeline(props, SCRUBBER_STEP_MS);
  // The race goes on behind a pause.
  useSampled(() => Math.floor(playhead.end() / SCRUBBER_STEP_MS), !playhead.playing);
  const goLive = (): void => playhead.steer({ timeMs: LIVE, playing: true });
  const buttons = (
    <>
      <IconButton
        icon="again"
        label={t`Back 10 seconds`}
        onClick={() => playhead.steer({ timeMs: Math.max(0, playhead.now() - REWIND_MS), playing: true })}
      />
      {children}
      <button
        type="button"
        class={playhead.live ? 'button to-live' : 'button to-live primary'}
        aria-label={playhead.live ? t`Live` : t`Back to live`}
        aria-disabled={playhead.live}
        onClick={goLive}
      >
        {t`Live`}
      </button>
    </>
  );
  return (
    <Transport
      {...timeline}
      brief={buttons}
      onChange={(change) => (change.seek === timeline.length ? goLive() : timeline.onChange(change))}
    />
  );
}
