import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Trans } from '#trans';
import { maxRaceDisks } from '../../../../shared/solver/par.ts';
import type { RoomState, Settings } from '../../../sdk/index.ts';
import { Outcome, WallBoard } from '../../class/round.tsx';
import type { ClassScreens, LauncherProps, NextStep } from '../../class/screens.ts';
import { explore, teach } from '../../class/starts.ts';
import { DEFAULT_SUBJECT } from '../../lesson/subject.ts';
import { canStart } from '../../room/offers.ts';
import { type RoomProps, roundOf } from '../../room/room-signals.ts';
import { SizeFields } from '../../room/size-fields.tsx';
import { describeBest, describePar, describeSize } from '../../room/wording.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { sentences } from '../../ui/use-announcement.ts';
import { Explore } from './explore.tsx';

export const exploreInClass: ClassScreens = {
  Launcher,
  nextStep,
  Projector: OnWall,
  // A board that would take no moves is not shown.
  pupilScreen: (_state, me) => (me?.seat && me.seat.status !== 'gave-up' && !me.watching ? Explore : SittingOut),
};

function Launcher({ live, onStart }: LauncherProps): VNode {
  return (
    <DialogButton label={t`Explore…`} heading={t`Explore, with no clock and no ranks`}>
      {(close) => (
        <Picker
          initial={live.state.value.settings}
          onPick={(size) => explore(live.room, size).then(close).then(onStart)}
        />
      )}
    </DialogButton>
  );
}

function Picker({ initial, onPick }: { readonly initial: Settings; onPick(choice: Settings): Promise<void> }): VNode {
  const [settings, setSettings] = useState(initial);
  return (
    <>
      <SizeFields
        size={settings}
        shapes
        maxDisks={maxRaceDisks}
        onChange={(size) => setSettings({ ...settings, ...size })}
      />
      <p class="outcome" role="status">
        {describePar(settings)}
      </p>
      <Button look="big primary" onPress={() => onPick(settings)}>
        {t`Hand it out`}
      </Button>
    </>
  );
}

function nextStep(state: RoomState, { live: { room } }: RoomProps): NextStep {
  const { puzzle, par, finished, seated } = roundOf(state);
  const disks = puzzle.disks + 1;
  return {
    heading: t`Exploring ${{ size: describeSize(puzzle) }}`,
    detail: sentences(t`${finished} of ${seated} have solved it.`, describeBest(par)),
    actions: (
      <>
        {disks <= maxRaceDisks(state.settings) && (
          <Button onPress={() => explore(room, { disks })}>{t`One more disk`}</Button>
        )}
        <Button onPress={() => teach(room, DEFAULT_SUBJECT)}>{t`Start the lesson`}</Button>
        {canStart(state) && (
          <Button look="primary" onPress={() => room.relay()}>
            {t`Start the relay`}
          </Button>
        )}
      </>
    ),
  };
}

function OnWall({ live }: RoomProps): VNode | null {
  const { round } = live.state.value;
  if (!round) return null;
  const { finished, seated } = round;
  return (
    <div class="exhibit">
      <WallBoard live={live} round={round} />
      <aside class="card stack">
        <p class="headcount">
          <Trans>
            <b>{finished}</b> of {seated} have solved it
          </Trans>
        </p>
      </aside>
    </div>
  );
}

function SittingOut({ live }: RoomProps): VNode | null {
  const [me, { round }] = [live.me.value, live.state.value];
  if (!round) return null;
  return (
    <Outcome live={live} round={round}>
      {me?.seat && !me.watching && (
        <Button look="primary" onPress={live.room.class.restart}>
          {t`Start again`}
        </Button>
      )}
    </Outcome>
  );
}
