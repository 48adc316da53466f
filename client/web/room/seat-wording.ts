// How a player is doing, in words.
import { plural, selectOrdinal, t } from '@lingui/core/macro';
import { isFullSeat } from '../../../shared/view/state.ts';
import type { PlayerState, SeatState } from '../../sdk/index.ts';
import { formatTime } from '../language/format.ts';

export function formatPlace(place: number): string {
  return selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' });
}

export function describeSolved(moves: number): string {
  return t`Solved in ${plural(moves, { one: '# move', other: '# moves' })}`;
}

export function describeSeat(seat: SeatState | undefined): string {
  if (seat?.timeMs !== undefined) return t`Finished in ${{ time: formatTime(seat.timeMs) }}`;
  if (isFullSeat(seat) && seat.status === 'finished') {
    const { moves, earlierMoves = 0 } = seat;
    return describeSolved(moves - earlierMoves);
  }
  if (seat?.status === 'gave-up') return t`Gave up`;
  const left = seat?.movesLeft;
  return left === undefined ? '' : plural(left, { one: '# move left', other: '# moves left' });
}

/** For someone who is no longer racing, or never was. */
export function describeOwnPart({ seat, watching }: PlayerState): string {
  if (isFullSeat(seat) && seat.timeMs !== undefined) {
    const [time, moves] = [formatTime(seat.timeMs), seat.moves];
    return t`You finished in ${time}, with ${plural(moves, { one: '# move', other: '# moves' })}.`;
  }
  if (watching) return t`You are just watching.`;
  if (!isFullSeat(seat)) return t`This round had begun. You play the next one.`;
  const left = seat.movesLeft;
  return seat.status === 'gave-up'
    ? t`You gave up this round.`
    : plural(left, { one: 'You had # move left.', other: 'You had # moves left.' });
}
