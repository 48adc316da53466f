import { useEffect, useState } from 'preact/hooks';
import { BASE_URL } from '../../paths.ts';

const ASK_EVERY_MS = 10 * 60_000;
/** After this long with no answer, the device's own clock will do meanwhile. */
const PATIENCE_MS = 1500;

/** The server's time, for a page with no room to tell it. A classroom's computer is often minutes out. */
export function useServerClock(): (() => number) | undefined {
  const [aheadMs, setAhead] = useState<number>();
  useEffect(() => {
    const makeDo = (): void => setAhead((known) => known ?? 0);
    const ask = (): Promise<void> => measureAhead().then(setAhead, makeDo);
    const [waiting, asking] = [setTimeout(makeDo, PATIENCE_MS), setInterval(ask, ASK_EVERY_MS)];
    ask();
    return () => {
      clearTimeout(waiting);
      clearInterval(asking);
    };
  }, []);
  return aheadMs === undefined ? undefined : () => Date.now() + aheadMs;
}

async function measureAhead(): Promise<number> {
  const askedAt = Date.now();
  const response = await fetch(new URL('healthz', BASE_URL), { cache: 'no-store' });
  const middle = (askedAt + Date.now()) / 2;
  const { now }: { readonly now?: unknown } = await response.json();
  if (typeof now !== 'number') throw new Error('The server did not say the time.');
  return now - middle;
}
