// Finding out whether the server can be reached, by requests that can be called off.
import { withTimeout } from './retry.ts';

export const PING_EVERY_MS = 1000;
const PING_MS = 4000;
/** As many as a browser keeps to one server. */
const CONNECTIONS = 6;

/** Whether anything answers. */
export function ping(url: URL, stopped: AbortSignal, timeoutMs = PING_MS): Promise<boolean> {
  const ask = (signal: AbortSignal): Promise<Response> => fetch(url, { method: 'HEAD', cache: 'no-store', signal });
  return withTimeout({ timeoutMs, signal: stopped }, ask).then(Boolean, () => false);
}

/**
 * Pings until anything answers. A browser may be holding dead connections, each of which swallows a request, so brief
 * pings go in volleys that use them all up. One patient ping at a time is for a link that is only slow.
 */
export async function untilReachable(url: URL): Promise<void> {
  const answered = new AbortController();
  const { signal } = answered;
  const ask = async (timeoutMs?: number): Promise<void> => {
    if (await ping(url, signal, timeoutMs)) answered.abort();
  };
  let volleys = 0;
  function volley(): void {
    if (volleys++ % (PING_MS / PING_EVERY_MS) === 0) ask();
    for (let sent = 0; sent < CONNECTIONS; sent++) ask(PING_EVERY_MS);
  }
  const timer = setInterval(volley, PING_EVERY_MS);
  volley();
  await new Promise((resolve) => signal.addEventListener('abort', resolve));
  clearInterval(timer);
}
