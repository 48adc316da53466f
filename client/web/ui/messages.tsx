import './messages.css';
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { RefusalError } from '../../sdk/index.ts';

const TOAST_MS = 5000;

const spoken = signal({ text: '', number: 0 });
const shown = signal('');
let toastTimer: number | undefined;

/** For screen readers only. */
export function announce(text: string): void {
  spoken.value = { text, number: spoken.peek().number + 1 };
}

export function toast(text: string): void {
  shown.value = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    shown.value = '';
  }, TOAST_MS);
}

/** A sentence fit to show. Anything but a refusal is a fault of ours, and goes to the console as well. */
export function explain(error: unknown): string {
  if (error instanceof RefusalError) return error.message;
  reportError(error);
  return 'Something went wrong. Please try again.';
}

/** Shows why a request failed, if it does. Leaving the page ends its requests, which is no news to the leaver. */
export function attempt(request: Promise<unknown>): Promise<unknown> {
  return request.catch((error: unknown) => {
    if (!(error instanceof RefusalError && error.code === 'closed')) toast(explain(error));
  });
}

export function Messages(): VNode {
  return (
    <>
      <div class="unseen" aria-live="polite" data-announcer>
        <Spoken />
      </div>
      <Toast />
    </>
  );
}

/** A new node each time, so that the same words are spoken again. */
function Spoken(): VNode {
  return <p key={spoken.value.number}>{spoken.value.text}</p>;
}

/** A modal dialog covers and silences the page, so it has one of these too. */
export function Toast(): VNode {
  return (
    <div class="toast" role="alert">
      {shown.value && <p>{shown.value}</p>}
    </div>
  );
}
