/** Keeps the screen on until the signal aborts, where the browser allows it. Plain HTTP and a low battery do not. */
export function stayAwake(signal: AbortSignal): void {
  let lock: WakeLockSentinel | undefined;
  async function take(): Promise<void> {
    if (document.hidden || !('wakeLock' in navigator)) return;
    lock = await navigator.wakeLock.request('screen').catch(() => undefined);
    if (signal.aborted) lock?.release();
  }
  // The browser lets go whenever the page is hidden.
  document.addEventListener('visibilitychange', take, { signal });
  signal.addEventListener('abort', () => lock?.release());
  take();
}
