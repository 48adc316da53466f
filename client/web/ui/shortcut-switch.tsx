import './shortcut-switch.css';
import type { VNode } from 'preact';
import { setSingleKeys, singleKeys } from './shortcuts.ts';

export function ShortcutSwitch(): VNode {
  return (
    <label class="shortcut-switch note">
      <input
        type="checkbox"
        checked={singleKeys.value}
        onChange={(event) => setSingleKeys(event.currentTarget.checked)}
      />
      Letters and digits are shortcuts
    </label>
  );
}
