import type { Room } from '../../sdk/index.ts';
import { attempt } from '../ui/messages.tsx';
import { isWithin, useShortcuts } from '../ui/shortcuts.ts';

/** The keys that work alike on the desk and on the teacher's own projector window. */
export function useTeacherKeys(room: Room | undefined): void {
  useShortcuts((event) => {
    const act = room && actionFor(room, event);
    if (act && !event.repeat) attempt(act());
    return act !== undefined;
  });
}

/** Makes the move that was voted on, which closes the vote. */
export function carryOn(room: Room): Promise<void> {
  return room.playback({ seek: BigInt(room.state.run?.anchorMove ?? 0) + 1n });
}

function actionFor(room: Room, event: KeyboardEvent): (() => Promise<void>) | undefined {
  const { paused, run } = room.state;
  const key = event.key.toLowerCase();
  // A clicker's blank-screen button sends B or a full stop.
  if (['p', 'b', '.'].includes(key)) return () => room.class.setPaused(!paused);
  if (key === 'v' && run?.lesson) return room.class.openVote;
  if (!run?.vote) return undefined;
  const forward = key === 'pagedown' || key === 'arrowright' || (key === ' ' && !isWithin(event, 'button'));
  if (key === 'r' || (forward && !run.vote.answer)) return room.class.revealVote;
  if (forward) return () => carryOn(room);
  return key === 'pageup' || key === 'arrowleft' ? room.class.closeVote : undefined;
}
