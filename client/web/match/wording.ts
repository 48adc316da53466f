// A match in words.
import { plural, t } from '@lingui/core/macro';
import { TIMING } from '../../../shared/limits.ts';
import { AWARDS, type Award, type RoundKind } from '../../../shared/view/match.ts';
import type { MatchState, PlayerState, RoomState, Standing } from '../../sdk/index.ts';
import { formatList, formatNumber, formatPercent } from '../language/format.ts';
import { nameInText } from '../room/player.tsx';
import { formatPlace } from '../room/seat-wording.ts';

const seconds = TIMING.fewestMovesRound / 1000;

export const ROUND_WORDS: Readonly<Record<RoundKind, { readonly name: string; readonly line: string }>> = {
  tower: { name: t`The tower`, line: t`Move every disk to the goal, never a larger on a smaller. Fastest wins.` },
  scramble: { name: t`Scramble`, line: t`The disks start mixed up. Be the first to stack them on the goal.` },
  fewest: { name: t`Fewest moves`, line: t`Think first: every move counts. You have ${seconds} seconds.` },
  sprint: { name: t`Sprint`, line: t`Straight to the goal, as fast as you can.` },
  'four-rods': { name: t`Four rods`, line: t`An extra rod opens shortcuts. Fastest wins.` },
  shape: { name: t`Shape`, line: t`No tower this time: put each disk in its faint outline. Fastest wins.` },
};

/** Of the round that the room is in, which at its results has already been counted. */
export function roundNumber({ match, round }: RoomState): number {
  return (match?.played ?? 0) + Number(round?.stage !== 'results');
}

/** Finalists are named a round ahead. */
export function isFinal(state: RoomState): boolean {
  return state.match?.finalists !== undefined && roundNumber(state) === state.match.rounds;
}

export function describeRound(state: RoomState): string {
  const [number, rounds] = [roundNumber(state), state.match?.rounds ?? 0];
  return isFinal(state) ? t`The final` : t`Round ${number} of ${rounds}`;
}

export function countPoints(points: number): string {
  return plural(points, { one: '# point', other: '# points' });
}

export function playerOf({ playerId, name, kind }: Standing): Pick<PlayerState, 'id' | 'name' | 'kind'> {
  return { id: playerId, name, kind: kind ?? 'person' };
}

export function winnersOf(standings: readonly Standing[]): Standing[] {
  return standings.filter(({ rank, points }) => rank === 1 && points > 0);
}

/** The outcome of a match in a few words, as told to one player or to a viewer. */
export function describeWinners(standings: readonly Standing[], myId?: string): string {
  const winners = winnersOf(standings);
  const [winner] = winners;
  if (!winner) return t`The match is over`;
  const isMine = winners.some(({ playerId }) => playerId === myId);
  if (isMine) return winners.length > 1 ? t`You share the win!` : t`You win the match!`;
  if (winners.length > 2) return t`A tie for first!`;
  const names = formatList(winners.map((each) => nameInText(playerOf(each))));
  return winners.length > 1 ? t`${names} share the win` : t`${{ name: names }} wins the match`;
}

/** Empty for someone who has played no round. */
export function describeStanding({ standings, over }: MatchState, myId: string | undefined): string {
  const own = standings.find(({ playerId }) => playerId === myId);
  if (!own) return '';
  const [place, points] = [formatPlace(own.rank), countPoints(own.points)];
  return over ? t`You came ${place}, with ${points}.` : t`In the match you are ${place}, with ${points}.`;
}

/** Each award that was given, with all who share it. */
export function awardsIn(standings: readonly Standing[]): { title: string; reason: string; names: string[] }[] {
  return AWARDS.flatMap((kind) => {
    const holders = standings.filter(({ awards }) => awards?.some((award) => award.kind === kind));
    const award = holders[0]?.awards?.find((each) => each.kind === kind);
    return award ? [{ ...describeAward(award), names: holders.map(({ name }) => name) }] : [];
  });
}

function describeAward({ kind, value }: Award): { readonly title: string; readonly reason: string } {
  switch (kind) {
    case 'accurate':
      // Rounding up would claim that no move was wasted.
      return {
        title: t`Most accurate`,
        reason: t`${{ share: formatPercent(Math.floor(value * 100) / 100) }} of moves were needed`,
      };
    case 'comeback':
      return {
        title: t`Best comeback`,
        reason: plural(value, { one: 'up # place after halfway', other: 'up # places after halfway' }),
      };
    case 'fastest':
      return {
        title: t`Quickest hands`,
        reason: t`${{ pace: formatNumber(value, { maximumSignificantDigits: 2 }) }} useful moves a second`,
      };
    case 'flawless':
      return { title: t`Flawless`, reason: plural(value, { one: '# perfect round', other: '# perfect rounds' }) };
  }
}
