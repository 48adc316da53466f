import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { announce } from './messages.tsx';

interface ConfirmButtonProps {
  /** Shown after the first press, such as "Really give up?". */
  readonly question: string;
  readonly look?: string;
  readonly children: ComponentChildren;
  onConfirm(): void;
}

/** Takes two presses, so that a stray thumb cannot do what there is no way back from. */
export function ConfirmButton({ question, look = '', children, onConfirm }: ConfirmButtonProps): VNode {
  const [armed, setArmed] = useState(false);

  function press({ currentTarget }: { readonly currentTarget: HTMLElement }): void {
    // Safari does not focus a pressed button, and losing focus is what disarms it.
    currentTarget.focus();
    setArmed(!armed);
    if (armed) onConfirm();
    else announce(t`${question} Press again to confirm.`);
  }

  return (
    <button
      type="button"
      class={`button ${look} ${armed ? 'armed' : ''}`}
      onClick={press}
      onBlur={() => setArmed(false)}
    >
      {armed ? question : children}
    </button>
  );
}
