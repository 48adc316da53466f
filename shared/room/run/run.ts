import { TowerOfHanoi } from '../../puzzle/tower-of-hanoi.ts';
import type { Playback, RunPlan } from '../events.ts';
import type { RunState } from '../state.ts';
import { type Vote, voteState } from './vote.ts';

/** A solver run is a clock, not a stream: it is stored and sent only when the host touches the controls. */
export interface Run {
  readonly type: 'run';
  readonly plan: RunPlan;
  clock: Omit<Playback, 'anchorPosition'>;
  /** As it stood at the clock's anchor. */
  readonly tower: TowerOfHanoi;
  /** On the move after the anchor. The clock stands still while there is one. */
  vote?: Vote;
}

export function runWith(plan: RunPlan, { anchorPosition, ...clock }: Playback, vote?: Vote): Run {
  return { type: 'run', plan, clock, tower: new TowerOfHanoi(plan.puzzle, anchorPosition), vote };
}

export function playbackOf({ clock, tower }: Run): Playback {
  return { ...clock, anchorPosition: tower.position };
}

export function runState(run: Run): RunState {
  return { ...run.plan, ...playbackOf(run), ...(run.vote && { vote: voteState(run.vote) }) };
}
