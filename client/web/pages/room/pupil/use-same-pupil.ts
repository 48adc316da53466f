import { useComputed, useSignalEffect } from '@preact/signals';
import { useEffect } from 'preact/hooks';

import type { RoomSignals } from '../../../room/room-signals.ts';
import { isDoubtful, msSinceUse, notePupil, noteRefusal, noteUse, seatedToken } from '../../../room/whose-seat.ts';
import { watchOtherTabs } from '../../../ui/storage.ts';

/** Safari limits writes to the history, where each use is noted. */
const CHECK_MS = 20_000;

/** Lets go of the seat, and asks who is there, once the tab has lain unused or another pupil has the browser. */
export function useSamePupil({ room, me, enterAnew }: RoomSignals): void {
  const { code } = room;
  const name = useComputed(() => me.value?.name);
  useSignalEffect(() => {
    if (name.value && seatedToken(code) === room.token) notePupil(room);
  });

  useEffect(() => {
    noteUse(code);
    function check(): void {
      if (isDoubtful(code)) enterAnew();
    }
    function use(): void {
      if (msSinceUse(code) < CHECK_MS) return;
      // A tablet that has slept may be touched before any timer runs.
      if (isDoubtful(code)) enterAnew();
      else noteUse(code);
    }

    // A pupil may only watch for a long time, so whatever the teacher does counts while the page is in sight.
    let taught = '';
    const unsubscribe = room.subscribe(({ activityNumber, paused, run }) => {
      if (room.problem) noteRefusal(code, room.problem.code);
      const before = taught;
      taught = JSON.stringify([activityNumber, paused, run?.anchorMove, run?.lesson, run?.vote?.number]);
      if (before && taught !== before && !document.hidden) use();
    });
    const gone = new AbortController();
    const options = { signal: gone.signal, capture: true };
    for (const type of ['pointerdown', 'keydown', 'click']) addEventListener(type, use, options);
    document.addEventListener('visibilitychange', check, options);
    const timer = setInterval(check, CHECK_MS);
    const unwatch = watchOtherTabs(`token:${code}`, check);
    return () => {
      unsubscribe();
      gone.abort();
      clearInterval(timer);
      unwatch();
    };
  }, [room]);
}
