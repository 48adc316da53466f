// Where someone stands in an assignment.
import { useComputed } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { LIMITS } from '../../../../shared/limits.ts';
import type { TaskWork } from '../../../../shared/view/assignment.ts';
import type { AssignmentState, PlayerState, RoomState } from '../../../sdk/index.ts';
import type { RoomSignals } from '../../room/room-signals.ts';
import { useSampled } from '../../ui/use-sampled.ts';

/** How long a finished board stays in sight. */
const FINISH_MS = 1500;

export function assignmentOf({ assignment }: RoomState): AssignmentState {
  if (!assignment) throw new Error('The room has no assignment.');
  return assignment;
}

export function solvedCount({ work }: PlayerState): number {
  return work?.tasks.filter((task) => task?.solved).length ?? 0;
}

export function hasTriesLeft(work: TaskWork | null | undefined): boolean {
  return !work || work.open === true || work.tries < LIMITS.triesPerTask;
}

export function useIsClosed({ room, state }: RoomSignals): boolean {
  const closesAt = useComputed(() => state.value.assignment?.closesAt).value;
  return useSampled(() => closesAt !== undefined && room.serverNow() > closesAt, closesAt !== undefined);
}

export interface OpenTry {
  /** Whether the board is in sight, and not the list. */
  readonly isShown: boolean;
  begin(task: number): Promise<void>;
  /** Back to the list. The try waits, with its clock running. */
  leave(): void;
}

/** A try that is under way opens by itself, as after a reload. Unless it `stays`, it closes a moment after its end. */
export function useOpenTry(live: RoomSignals, stays = false): OpenTry {
  const status = useComputed(() => live.me.value?.seat?.status).value;
  const [isShown, setShown] = useState(status === 'playing');
  const isClosed = useIsClosed(live);
  useEffect(() => {
    if (status === 'playing' || stays || !isShown) return undefined;
    const timer = setTimeout(() => setShown(false), status === 'finished' ? FINISH_MS : 0);
    return () => clearTimeout(timer);
  }, [status, isShown]);
  return {
    isShown: isShown && status !== undefined && !isClosed,
    begin: (task) => live.room.begin(task).then(() => setShown(true)),
    leave: () => setShown(false),
  };
}
