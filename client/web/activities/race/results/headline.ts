import { selectOrdinal, t } from '@lingui/core/macro';
import { outcomeOf, sharesRank } from '../../../../../shared/view/outcome.ts';
import { placeOf } from '../../../../../shared/view/standings.ts';
import type { RoomState, SeatState } from '../../../../sdk/index.ts';
import { nameInText } from '../../../room/player.tsx';

/** The outcome of a round in a few words, as told to one player or to a viewer. */
export function headline(state: RoomState, myId: string | undefined): string {
  const outcome = outcomeOf(state);
  const alone = state.round?.seated === 1;
  switch (outcome.kind) {
    case 'no-finisher':
      return alone ? t`Not this time` : t`No one finished`;
    case 'hidden':
      return t`The round is over`;
    case 'tie':
      return outcome.winners.some(({ id }) => id === myId) ? t`You tie for first!` : t`A tie for first!`;
    case 'win': {
      if (outcome.winner.id === myId) return alone ? t`Solved!` : t`You win!`;
      const name = nameInText(outcome.winner);
      return alone ? t`${name} solved it` : t`${name} wins`;
    }
  }
}

/** Empty for someone who did not race, raced alone, or has no place. */
export function describePlace(seat: SeatState | undefined, seated: number): string {
  const place = seat && placeOf(seat);
  if (!seat || place === undefined || seated === 1) return '';
  return sharesRank(seat, seated)
    ? t`You came joint ${selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} of ${seated}.`
    : t`You came ${selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' })} of ${seated}.`;
}
