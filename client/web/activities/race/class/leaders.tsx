import '../../../class/class.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { placeOf, standings } from '../../../../../shared/view/standings.ts';
import type { RoomState } from '../../../../sdk/index.ts';
import { formatPercent, formatTime } from '../../../language/format.ts';
import { hueOf, Player } from '../../../room/player.tsx';
import { formatPlace } from '../../../room/seat-wording.ts';
import { countMoves } from '../../../room/wording.ts';

/** The few whom the server names. One's own seat, or a board on show, is no leader for being known. */
export function Leaders({ state }: { readonly state: RoomState }): VNode {
  const over = state.round?.stage === 'results';
  // Where the fewest moves win, distance would be a hint.
  const showsDistance = over || state.round?.winBy !== 'moves';
  const leaders = standings(state).filter(
    ({ id, seat }) => state.class?.leaders.includes(id) && (showsDistance || seat?.status === 'finished'),
  );
  if (leaders.length === 0) {
    // Those who finished may have been removed since.
    const words = state.class?.finished
      ? t`No leaders to show.`
      : over
        ? t`No one finished this time.`
        : t`No leaders yet.`;
    return <p class="soft no-leaders">{words}</p>;
  }
  return (
    <ol class="leaders" aria-label={t`Leaders`}>
      {leaders.map((player) => {
        const { timeMs, moves, progress = 0 } = player.seat ?? {};
        // The first in the list need not be the winner, who may have been removed.
        const place = player.seat && placeOf(player.seat);
        const figures = timeMs === undefined || moves === undefined ? [] : [formatTime(timeMs), countMoves(moves)];
        const [decisive, tieBreak] = state.round?.winBy === 'moves' ? figures.reverse() : figures;
        return (
          <li key={player.id} style={{ '--hue': hueOf(player), '--progress': progress }}>
            <span class="placed">
              {place !== undefined && <b class="place">{formatPlace(place)}</b>}
              <Player player={player} />
            </span>
            <span class="figures">
              {timeMs === undefined ? (
                formatPercent(progress)
              ) : (
                <>
                  {decisive} <small>{tieBreak}</small>
                </>
              )}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
