import './shortcut-switch.css';
import { t } from '@lingui/core/macro';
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
      {t`Letters and digits are shortcuts`}
    </label>
  );
}
