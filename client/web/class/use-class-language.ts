import { useSignalEffect } from '@preact/signals';
import { followClassLanguage } from '../language/choice.ts';
import type { RoomSignals } from '../room/room-signals.ts';

/** Following it loads the page again, which has to wait for a connection, and for the end of a race or a try. */
export function useClassLanguage(live: RoomSignals, screen: 'own' | 'projector'): void {
  useSignalEffect(() => {
    const { class: taught, activity, round } = live.state.value;
    const isRacing = activity === 'race' && round?.stage !== 'results';
    const isPlaying = live.me.value?.seat?.status === 'playing';
    const isTrying = activity === 'explore' && live.moveCount.value > 0;
    const isBusy = screen === 'projector' ? isRacing : isPlaying && (isRacing || isTrying);
    if (!isBusy && live.connection.value === 'connected') followClassLanguage(taught?.language, screen);
  });
}
