import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayerState, Room } from '../../sdk/index.ts';
import { landOn } from '../ui/focus.ts';
import { Icon } from '../ui/icon.tsx';
import { attempt } from '../ui/messages.tsx';
import { rememberName } from './memory.ts';
import { Avatar } from './player.tsx';

/** Your name, changed where it stands. Enter or leaving the field keeps the change, and Escape drops it. */
export function NameField({ room, me }: { readonly room: Room; readonly me: PlayerState }): VNode {
  const [draft, setDraft] = useState<string>();

  async function keep(typed: string): Promise<void> {
    if (typed.trim() !== '' && typed !== me.name) await attempt(room.rename(typed).then(() => rememberName(typed)));
    setDraft((latest) => (latest === typed ? undefined : latest));
  }

  return (
    <div class="name-field">
      <Avatar player={me} />
      <input
        class="input"
        aria-label="Your name"
        dir="auto"
        autocomplete="nickname"
        enterkeyhint="done"
        spellcheck={false}
        value={draft ?? me.name}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onBlur={(event) => keep(event.currentTarget.value)}
        onKeyDown={({ key, isComposing, currentTarget }) => {
          if (isComposing || (key !== 'Enter' && key !== 'Escape')) return;
          if (key === 'Escape') {
            currentTarget.value = me.name;
            setDraft(undefined);
          }
          // Out of the field, so that a phone's keyboard closes and digits are rods again.
          if (currentTarget.parentElement) landOn(currentTarget.parentElement);
        }}
      />
      <Icon name="pencil" />
    </div>
  );
}
