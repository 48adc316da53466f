import { useEffect } from 'preact/hooks';
import type { RoomSignals } from '../room/room-signals.ts';

/** Puts off a match's next round for as long as a review is open. */
export function useReviewing({ room, connection, me }: RoomSignals, isReviewing: boolean): void {
  // The server forgets a reviewer whose connection drops.
  const isConnected = connection.value === 'connected';
  useEffect(() => {
    const { match, activityNumber } = room.state;
    if (!isReviewing || !isConnected || !match || match.over || !me.peek()) return undefined;
    // If these fail, the round only comes at its usual time.
    const ignore = (): void => {};
    room.setReviewing(true).catch(ignore);
    if (me.peek()?.ready) room.setReady(false).catch(ignore);
    return () => {
      const isSameBreak = room.connection === 'connected' && room.state.activityNumber === activityNumber;
      if (isSameBreak) room.setReviewing(false).catch(ignore);
    };
  }, [isReviewing, isConnected]);
}
