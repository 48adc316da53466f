import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { maxRaceDisks } from '../../../shared/solver/par.ts';
import type { Settings, WinBy } from '../../sdk/index.ts';
import { Choice, Select } from '../ui/fields.tsx';
import { SizeFields } from './size-fields.tsx';
import { describeLimit, describePar } from './wording.ts';

const TIME_LIMITS = [0.5, 1, 2, 3, 5, 10, 20, 30, 60].map((minutes) => minutes * 60_000);

interface PuzzlePickerProps {
  readonly initial: Settings;
  readonly action?: string;
  onPick(settings: Settings): void;
}

export function PuzzlePicker({ initial, action = t`Use this puzzle`, onPick }: PuzzlePickerProps): VNode {
  const [settings, setSettings] = useState(initial);
  const change = (changes: Partial<Settings>): void => setSettings({ ...settings, ...changes });
  // A program may have set a limit that is not on the list.
  const limits = [...new Set([null, ...TIME_LIMITS, initial.timeLimitMs])];
  return (
    <>
      <SizeFields size={settings} shapes maxDisks={maxRaceDisks} onChange={change} />
      <Choice<WinBy>
        label={t`Winner`}
        value={settings.winBy}
        options={[
          { value: 'time', label: t`Fastest` },
          { value: 'moves', label: t`Fewest moves` },
        ]}
        onChange={(winBy) => change({ winBy })}
      />
      <Select
        label={t`Time limit`}
        value={settings.timeLimitMs}
        options={limits.map((value) => ({ value, label: value === null ? t`None` : describeLimit(value) }))}
        onChange={(timeLimitMs) => change({ timeLimitMs })}
      />
      <p class="outcome" role="status">
        {describePar(settings)}
      </p>
      <button type="button" class="button big primary" onClick={() => onPick(settings)}>
        {action}
      </button>
    </>
  );
}
