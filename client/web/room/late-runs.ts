// Reading a run takes most of the solver, which a first visit does not need. So vite.config.ts gives the client library
// this in place of its own runs.ts, which is then fetched when a room first shows a run.
import { signal } from '@preact/signals';
import type { RunMoment, RunState } from '../../sdk/index.ts';

const runs = signal<typeof import('../../sdk/runs.ts')>();

export async function loadRuns(): Promise<void> {
  runs.value ??= await import('../../sdk/runs.ts');
}

/** Undefined until the code has come. A component that calls this renders again then. */
export function momentOf(run: RunState, now: number): RunMoment | undefined {
  return runs.value?.momentOf(run, now);
}

export function hasEnded(run: RunState): boolean {
  return runs.value?.hasEnded(run) ?? false;
}
