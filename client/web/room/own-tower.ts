import { computed } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { taskOf } from '../../../shared/view/state.ts';
import { RefusalError, type RoundState } from '../../sdk/index.ts';
import { type Playable, playable } from '../board/playable.ts';
import { showFailure } from '../ui/messages.tsx';
import type { RoomSignals } from './room-signals.ts';

// The words for late moves come with the board. By the time they are wanted, an upgrade may have taken their file away.
import('./late-moves.ts');

/** One's seat in a round, as something that a board can play. */
export function useOwnTower(live: RoomSignals, round: RoundState): Playable {
  return useMemo(() => {
    const { puzzle } = taskOf(round, live.me.peek()?.seat);
    const position = computed(() => live.position.value ?? puzzle.start);
    return playable(puzzle, position, (move) => live.room.move(...move).catch(showUnlessLate));
  }, [live, round.id]);
}

/** The room's page says what became of moves that came too late. */
function showUnlessLate(error: unknown): void {
  if (!(error instanceof RefusalError && error.code === 'round-over')) showFailure(error);
}
