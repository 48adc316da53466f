import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PlayerState } from '../../sdk/index.ts';
import { landOn } from '../ui/focus.ts';
import { Icon } from '../ui/icon.tsx';
import { attempt } from '../ui/messages.tsx';
import { Avatar } from './player.tsx';

interface NameFieldProps {
  readonly player: PlayerState;
  readonly label: string;
  onRename(name: string): Promise<void>;
  /** For a field that was opened for one change. It takes the focus, and calls this when it has lost it. */
  readonly onDone?: () => void;
}

/** A name, changed where it stands. Enter or leaving the field keeps the change, and Escape drops it. */
export function NameField({ player, label, onRename, onDone }: NameFieldProps): VNode {
  const [draft, setDraft] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (onDone) input.current?.focus();
  }, []);

  async function keep(typed: string): Promise<void> {
    if (typed.trim() !== '' && typed !== player.name) await attempt(onRename(typed));
    setDraft((latest) => (latest === typed ? undefined : latest));
    onDone?.();
  }

  return (
    <div class="name-field">
      <Avatar player={player} />
      <input
        class="input"
        ref={input}
        aria-label={label}
        dir="auto"
        autocomplete={onDone ? 'off' : 'nickname'}
        enterkeyhint="done"
        spellcheck={false}
        value={draft ?? player.name}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onBlur={(event) => keep(event.currentTarget.value)}
        onKeyDown={(event) => {
          const { key, isComposing, currentTarget } = event;
          if (isComposing || (key !== 'Enter' && key !== 'Escape')) return;
          // Escape would also close the menu that holds the field.
          event.preventDefault();
          if (key === 'Escape') {
            currentTarget.value = player.name;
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
