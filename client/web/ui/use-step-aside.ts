import { useEffect, useState } from 'preact/hooks';

/** State for a view within a page that the browser's Back closes, as people expect of anything that fills the screen. */
export function useStepAside<Value>(): [value: Value | undefined, set: (value: Value | undefined) => void] {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    const close = (): void => setValue(undefined);
    addEventListener('popstate', close);
    return () => removeEventListener('popstate', close);
  }, []);

  function set(next: Value | undefined): void {
    if (next !== undefined && value === undefined) history.pushState(history.state, '');
    if (next === undefined && value !== undefined) history.back();
    setValue(next);
  }
  return [value, set];
}
