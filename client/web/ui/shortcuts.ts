import { signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { load, save } from './storage.ts';

const KEY = 'single-keys';

/** Someone who dictates would set these off with every stray word, so they can be turned off. */
export const singleKeys = signal(load(KEY) !== 'off');

export function setSingleKeys(on: boolean): void {
  singleKeys.value = on;
  save(KEY, on ? undefined : 'off');
}

/**
 * Page-wide keys, quiet in fields and behind dialogs. The handler returns whether the key was one of its own.
 * It is given keys pressed without Ctrl or Cmd or, with `command`, only those pressed with one.
 */
export function useShortcuts(handler: (event: KeyboardEvent) => boolean, { command = false } = {}): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if ((event.ctrlKey || event.metaKey) !== command || event.altKey) return;
      if (!command && !singleKeys.peek() && /^\S$/u.test(event.key)) return;
      if (isWithin(event, 'input, select, textarea') || document.querySelector('dialog[open]')) return;
      if (latest.current(event)) event.preventDefault();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [command]);
}

export function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}
