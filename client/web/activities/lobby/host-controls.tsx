import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { DEFAULT_SETTINGS } from '../../../../shared/view/state.ts';
import type { Settings } from '../../../sdk/index.ts';
import { canStart } from '../../room/offers.ts';
import { PuzzlePicker } from '../../room/puzzle-picker.tsx';
import type { RoomProps } from '../../room/room-signals.ts';
import { DialogButton } from '../../ui/dialog.tsx';
import { attempt } from '../../ui/messages.tsx';
import { RunPickerButton } from '../run/run-picker.tsx';

const PRESETS: readonly (readonly [name: string, changes: Partial<Settings>])[] = [
  [t`Quick`, { disks: 3 }],
  [t({ message: 'Classic', context: 'puzzle' }), {}],
  [t`Scramble`, { disks: 5, scramble: true }],
  [t`Thinker`, { disks: 6, rods: 4, scramble: true, winBy: 'moves' }],
];

export function Presets({ live }: RoomProps): VNode {
  const { room } = live;
  const { settings } = live.state.value;
  const current = new Map(Object.entries(settings));
  return (
    <fieldset class="presets row" aria-label={t`Puzzle`}>
      {PRESETS.map(([name, changes]) => {
        const preset = { ...DEFAULT_SETTINGS, ...changes };
        const chosen = Object.entries(preset).every(([key, value]) => current.get(key) === value);
        return (
          <button
            key={name}
            type="button"
            class="button"
            aria-pressed={chosen}
            onClick={() => attempt(room.configure(preset))}
          >
            {name}
          </button>
        );
      })}
      <DialogButton label={t`More…`} heading={t`Choose the puzzle`}>
        {(close) => (
          <PuzzlePicker initial={settings} onPick={(picked) => attempt(room.configure(picked).then(close))} />
        )}
      </DialogButton>
    </fieldset>
  );
}

export function HostActions({ live }: RoomProps): VNode {
  return (
    <>
      {canStart(live.state.value) && (
        <button type="button" class="button big primary" onClick={() => attempt(live.room.start())}>
          {t`Start race`}
        </button>
      )}
      <RunPickerButton live={live} label={t`Run the solver`} look="big" />
    </>
  );
}
