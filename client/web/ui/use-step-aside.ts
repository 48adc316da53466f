import { useEffect, useState } from 'preact/hooks';
import { IS_EMBEDDED } from './frame.ts';

/** State for a view within a page that the browser's Back closes, as people expect of anything that fills the screen. */
export function useStepAside<Value>(): [value: Value | undefined, set: (value: Value | undefined) => void] {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    const close = (): void => setValue(undefined);
    addEventListener('popstate', close);
    return () => removeEventListener('popstate', close);
  }, []);

  function set(next: Value | undefined): void {
    setValue(next);
    // A frame shares its history with the page around it.
    if (IS_EMBEDDED) return;
    if (next !== undefined && value === undefined) history.pushState(history.state, '');
    if (next === undefined && value !== undefined) history.back();
  }
  return [value, set];
}
