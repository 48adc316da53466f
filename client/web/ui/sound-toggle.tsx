import type { VNode } from 'preact';
import { Icon } from './icon.tsx';
import { setSoundsOn, soundsOn } from './sounds.ts';

export function SoundToggle(): VNode {
  const on = soundsOn.value;
  return (
    <button
      type="button"
      class="button square quiet"
      aria-label="Sounds"
      title={on ? 'Turn sounds off' : 'Turn sounds on'}
      aria-pressed={on}
      onClick={() => setSoundsOn(!on)}
    >
      <Icon name={on ? 'sound' : 'silence'} />
    </button>
  );
}
