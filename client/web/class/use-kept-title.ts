import { useSignalEffect } from '@preact/signals';
import { keep, kept } from '../room/memory.ts';
import type { RoomSignals } from '../room/room-signals.ts';

/** For the home page's list. */
export function useKeptTitle({ room, state }: RoomSignals): void {
  useSignalEffect(() => {
    const [key, title] = [`title:${room.code}`, state.value.class?.title];
    if (title !== kept(key)) keep(key, title);
  });
}
