import { useLayoutEffect } from 'preact/hooks';
import { withLanguage } from './frame.ts';

/** Safari throws at a page that rewrites its address too often, as a scrub or a held key would. */
const ADDRESS_DELAY_MS = 350;

/** Keeps a link to what is on show in the address bar. With no path, the address stays as it is. */
export function useAddress(path: string | undefined): void {
  useLayoutEffect(() => {
    if (path === undefined) return undefined;
    const timer = setTimeout(() => history.replaceState(null, '', withLanguage(path)), ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [path]);
}
