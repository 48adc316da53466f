import { ordinal } from '../../../../../shared/format.ts';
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
      return alone ? 'Not this time' : 'No one finished';
    case 'hidden':
      return 'The round is over';
    case 'tie':
      return outcome.winners.some(({ id }) => id === myId) ? 'You tie for first!' : 'A tie for first!';
    case 'win':
      if (outcome.winner.id === myId) return alone ? 'Solved!' : 'You win!';
      return `${nameInText(outcome.winner)} ${alone ? 'solved it' : 'wins'}`;
  }
}

/** Empty for someone who did not race, raced alone, or has no place. */
export function describePlace(seat: SeatState | undefined, seated: number): string {
  const place = seat && placeOf(seat);
  if (!seat || place === undefined || seated === 1) return '';
  return `You came ${sharesRank(seat, seated) ? 'joint ' : ''}${ordinal(place)} of ${seated}.`;
}
