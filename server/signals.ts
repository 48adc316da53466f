/** A signal to the process group of `npm start` reaches us directly, and again through npm or our watch on it. */
const ECHO_MS = 1000;

/** Calls back each time that someone asks the process to stop. */
export function onStopSignal(stop: (signal: NodeJS.Signals) => void): void {
  let heardAt = Number.NEGATIVE_INFINITY;
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => {
      if (performance.now() - heardAt < ECHO_MS) return;
      heardAt = performance.now();
      stop(signal);
    });
  }
}
