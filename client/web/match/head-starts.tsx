import './head-starts.css';
import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Room } from '../../sdk/index.ts';
import { load, save } from '../ui/storage.ts';

const KEY = 'head-starts';
const isOn = signal(load(KEY) !== 'off');

/** With head starts as the switch was left. */
export function startMatch(room: Room): Promise<void> {
  return room.startMatch({ headStarts: isOn.value });
}

export function HeadStartsSwitch(): VNode {
  function change(on: boolean): void {
    isOn.value = on;
    save(KEY, on ? undefined : 'off');
  }
  return (
    <label class="head-starts">
      <input
        type="checkbox"
        role="switch"
        checked={isOn.value}
        aria-checked={isOn.value}
        onChange={(event) => change(event.currentTarget.checked)}
      />
      <span>
        <b>{t`Head starts`}</b> <small class="note">{t`Slower players begin nearer the goal.`}</small>
      </span>
    </label>
  );
}
