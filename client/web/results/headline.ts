import { ordinal } from '../../../shared/format.ts';
import type { PlayerState } from '../../sdk/index.ts';
import { nameInText } from '../room/player.tsx';

/** The outcome of a round in a few words, as told to one player or to a viewer. */
export function headline(ranked: readonly PlayerState[], myId: string | undefined): string {
  const winners = ranked.filter(({ seat }) => seat?.status === 'finished' && seat.rank === ranked[0]?.seat?.rank);
  const [winner] = winners;
  if (!winner) return ranked.length === 1 ? 'Not this time' : 'No one finished';
  if (winners.length > 1) return winners.some(({ id }) => id === myId) ? 'You tie for first!' : 'A tie for first!';
  if (ranked.length === 1) return winner.id === myId ? 'Solved!' : `${nameInText(winner)} solved it`;
  return winner.id === myId ? 'You win!' : `${nameInText(winner)} wins`;
}

/** Empty for someone who did not race, or raced alone. */
export function describePlace(ranked: readonly PlayerState[], myId: string | undefined): string {
  const rank = ranked.find(({ id }) => id === myId)?.seat?.rank;
  if (rank === undefined || ranked.length === 1) return '';
  const tied = ranked.some(({ id, seat }) => id !== myId && seat?.rank === rank);
  return `You came ${tied ? 'joint ' : ''}${ordinal(rank)} of ${ranked.length}.`;
}
