import type { ComponentChildren, VNode } from 'preact';
import { attempt } from './messages.tsx';

interface ButtonProps {
  readonly look?: string;
  readonly pressed?: boolean;
  /** The key that does the same. */
  readonly shortcut?: string;
  readonly children: ComponentChildren;
  /** If it returns a request that fails, the reason is shown. */
  onPress(): unknown;
}

export function Button({ look = '', pressed, shortcut, children, onPress }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      data-shortcut={shortcut}
      onClick={() => attempt(Promise.resolve(onPress()))}
    >
      {children}
    </button>
  );
}
