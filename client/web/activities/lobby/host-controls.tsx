import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { DEFAULT_SETTINGS } from '../../../../shared/view/state.ts';
import type { Settings } from '../../../sdk/index.ts';
import { HeadStartsSwitch, startMatch } from '../../match/head-starts.tsx';
import { canStart } from '../../room/offers.ts';
import { PuzzlePicker } from '../../room/puzzle-picker.tsx';
import type { RoomProps } from '../../room/room-signals.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { attempt } from '../../ui/messages.tsx';
import { RelayButton } from '../relay/launcher.tsx';
import { RunPickerButton } from '../run/run-picker.tsx';
import { hasSettings, isSingleRace, singleRaceIn } from './next-race.tsx';

const PRESETS: readonly (readonly [name: string, changes: Partial<Settings>])[] = [
  [t`Quick`, { disks: 3 }],
  [t({ message: 'Classic', context: 'puzzle' }), {}],
  [t`Scramble`, { disks: 5, scramble: true }],
  [t`Thinker`, { disks: 6, rods: 4, scramble: true, winBy: 'moves' }],
];

export function Choices({ live }: RoomProps): VNode {
  return isSingleRace(live.state.value) ? <Presets live={live} /> : <HeadStartsSwitch />;
}

function Presets({ live }: RoomProps): VNode {
  const { room } = live;
  const { settings } = live.state.value;

  function choose(chosen: Settings): Promise<void> {
    // The usual puzzle alone would not say that this is a single race.
    singleRaceIn.value = room.code;
    return room.configure(chosen);
  }

  return (
    <fieldset class="presets row" aria-label={t`Puzzle`}>
      {PRESETS.map(([name, changes]) => {
        const preset = { ...DEFAULT_SETTINGS, ...changes };
        return (
          <button
            key={name}
            type="button"
            class="button"
            aria-pressed={hasSettings(settings, preset)}
            onClick={() => attempt(choose(preset))}
          >
            {name}
          </button>
        );
      })}
      <DialogButton label={t`More…`} heading={t`Choose the puzzle`}>
        {(close) => <PuzzlePicker initial={settings} onPick={(picked) => attempt(choose(picked).then(close))} />}
      </DialogButton>
    </fieldset>
  );
}

export function HostActions({ live }: RoomProps): VNode {
  const { room } = live;
  const state = live.state.value;
  const isSingle = isSingleRace(state);

  function chooseSingle(): void {
    singleRaceIn.value = room.code;
  }

  async function chooseMatch(): Promise<void> {
    // A ghost's puzzle is put away only by a change, and it may be the usual one.
    if (state.settings.puzzle) await room.configure({ ...DEFAULT_SETTINGS, scramble: !state.settings.scramble });
    await room.configure(DEFAULT_SETTINGS);
    singleRaceIn.value = undefined;
  }

  return (
    <>
      {canStart(state) && (
        <Button look="big primary" onPress={() => (isSingle ? room.start() : startMatch(room))}>
          {isSingle ? t`Start race` : t`Start the match`}
        </Button>
      )}
      <div class="other-games">
        <Button onPress={isSingle ? chooseMatch : chooseSingle}>{isSingle ? t`Play a match` : t`Single race`}</Button>
        <RelayButton live={live} />
        <RunPickerButton live={live} label={t`Run the solver`} />
      </div>
    </>
  );
}
