import './dialog.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from './icon.tsx';
import { Toast } from './messages.tsx';

interface DialogButtonProps {
  readonly label: ComponentChildren;
  readonly heading: string;
  readonly look?: string;
  /** Rendered only while the dialog is open. */
  children(close: () => void): ComponentChildren;
}

/** A button and the modal dialog that it opens. */
export function DialogButton({ label, heading, look = '', children }: DialogButtonProps): VNode {
  const [open, setOpen] = useState(false);
  const dialog = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), [open]);
  return (
    <>
      <button type="button" class={`button ${look}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && (
        <dialog ref={dialog} class="card" closedby="any" aria-labelledby={headingId} onClose={() => setOpen(false)}>
          <div class="stack">
            <div class="row spread">
              <h2 id={headingId}>{heading}</h2>
              <IconButton icon="close" label="Close" look="quiet" onClick={close} />
            </div>
            {children(close)}
          </div>
          <Toast />
        </dialog>
      )}
    </>
  );
}
