import './pupil.css';
import './unasked.css';
import { t } from '@lingui/core/macro';
import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Trans } from '#trans';
import type { PlayerState, RoomState } from '../../../../sdk/index.ts';
import { CLASS_SCREENS } from '../../../activities/in-class.ts';
import { useClassLanguage } from '../../../class/use-class-language.ts';
import { useKeptTitle } from '../../../class/use-kept-title.ts';
import { Player } from '../../../room/player.tsx';
import type { RoomProps, Screen } from '../../../room/room-signals.ts';
import { isUnasked } from '../../../room/whose-seat.ts';
import { Icon } from '../../../ui/icon.tsx';
import { useAnnouncement } from '../../../ui/use-announcement.ts';
import { HandOver } from './hand-over.tsx';
import { RealName } from './real-name.tsx';
import { useSamePupil } from './use-same-pupil.ts';

/** A pupil's name, and whatever the class is doing. */
export function Pupil({ live }: RoomProps): VNode {
  const Part = useComputed(() => partFor(live.state.value, live.me.value)).value;
  const occasion = useComputed(() => `${live.state.value.activityNumber} ${live.state.value.class?.voteCount}`).value;
  useEffect(() => {
    scrollTo(0, 0);
  }, [occasion]);
  useSamePupil(live);
  useKeptTitle(live);
  useClassLanguage(live, 'own');
  const unasked = useComputed(() => isUnasked(live.state.value)).value;
  return (
    <>
      {unasked && (
        <div class="row unasked">
          <HandOver live={live} />
        </div>
      )}
      <div class="pupil fitted stack">
        <OwnName live={live} />
        <Part key={occasion} live={live} />
      </div>
    </>
  );
}

function partFor(state: RoomState, me: PlayerState | undefined): Screen {
  const screens = CLASS_SCREENS[state.activity];
  const isBusy = screens.isExclusive?.(state) && me?.seat?.status === 'playing';
  if (state.class?.asksRealNames && !me?.gaveRealName && !isBusy) return RealName;
  return state.paused ? Paused : screens.pupilScreen(state, me);
}

function OwnName({ live }: RoomProps): VNode | null {
  const me = live.me.value;
  if (!me) return null;
  return (
    <p class="own-name">
      <Trans>
        <span class="soft">You are</span> <Player player={me} />
      </Trans>
    </p>
  );
}

/** It hides the board, since time to think would count for nothing on the clock. */
function Paused(): VNode {
  useAnnouncement(t`Paused. Eyes on the teacher.`);
  return (
    <div class="notice stack paused">
      <Icon name="pause" />
      <h1>{t`Paused`}</h1>
      <p class="soft">{t`Eyes on the teacher. Your board is kept, and the clock has stopped.`}</p>
    </div>
  );
}
