import { computed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { RefusalError, type RoundState } from '../../sdk/index.ts';
import { type Playable, playable } from '../board/playable.ts';
import { attempt } from '../ui/messages.tsx';
import type { RoomSignals } from './room-signals.ts';

/** One's seat in a round, as something that a board can play. */
export function useOwnTower(live: RoomSignals, { id, puzzle }: RoundState): Playable {
  return useMemo(() => {
    const position = computed(() => live.position.value ?? puzzle.start);
    return playable(puzzle, position, (move) => attempt(live.room.move(...move).catch(unlessLate)));
  }, [live, id]);
}

/** The room's page says what became of moves that came too late. */
function unlessLate(error: unknown): void {
  if (!(error instanceof RefusalError && error.code === 'round-over')) throw error;
}
