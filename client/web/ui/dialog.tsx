import './dialog.css';
import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from './icon.tsx';
import { Toast } from './messages.tsx';

interface DialogContent {
  readonly heading: ComponentChildren;
  children(close: () => void): ComponentChildren;
}

/** Modal, and open for as long as it is rendered. */
export function Dialog({ heading, children, onClose }: DialogContent & { onClose(): void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const headingId = useId();
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="card" closedby="any" aria-labelledby={headingId} onClose={onClose}>
      <div class="stack">
        <div class="row spread">
          <h2 id={headingId}>{heading}</h2>
          <IconButton icon="close" label={t`Close`} look="quiet" onClick={close} />
        </div>
        {children(close)}
      </div>
      <Toast />
    </dialog>
  );
}

type DialogButtonProps = DialogContent & { readonly label: ComponentChildren; readonly look?: string };

/** A button and the dialog that it opens. */
export function DialogButton({ label, look = '', ...content }: DialogButtonProps): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={`button ${look}`} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open && <Dialog {...content} onClose={() => setOpen(false)} />}
    </>
  );
}
