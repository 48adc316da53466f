import { useLayoutEffect, useRef } from 'preact/hooks';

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
