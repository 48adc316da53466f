import { useEffect, useMemo, useState } from 'preact/hooks';

export interface Task {
  readonly isBusy: boolean;
  /** Aborts when the component goes. */
  readonly signal: AbortSignal;
  /** Does nothing while other work is under way. */
  run(work: () => Promise<void>): Promise<void>;
}

export function useTask(): Task {
  const [isBusy, setBusy] = useState(false);
  const left = useMemo(() => new AbortController(), []);
  useEffect(() => () => left.abort(), []);
  return {
    isBusy,
    signal: left.signal,
    async run(work: () => Promise<void>): Promise<void> {
      if (isBusy) return;
      setBusy(true);
      await work().finally(() => setBusy(false));
    },
  };
}
