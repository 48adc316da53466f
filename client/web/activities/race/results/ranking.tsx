import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { placeOf } from '../../../../../shared/view/standings.ts';
import { type FullSeatState, isFullSeat, taskOf } from '../../../../../shared/view/state.ts';
import type { PlayerState, RoomState, RoundState } from '../../../../sdk/index.ts';
import { formatNumber, formatTime } from '../../../language/format.ts';
import { Player, Presence } from '../../../room/player.tsx';
import { RankingTable } from './ranking-table.tsx';

interface RankingProps {
  readonly state: RoomState;
  readonly ranked: readonly PlayerState[];
  readonly round: RoundState;
  readonly myId: string | undefined;
}

/** Those who did not race come last, for the sake of their score and readiness. */
export function Ranking({ state, ranked, round, myId }: RankingProps): VNode {
  const players = [...ranked, ...state.players.filter(({ seat }) => !seat)];
  const removed = round.seated - ranked.length;
  const note =
    removed > 0 &&
    t`Not shown: ${plural(removed, { one: '# racer', other: '# racers' })} whom the host removed. All places stand.`;
  return (
    <RankingTable hasScore note={note}>
      {players.map((player) => {
        const seat = isFullSeat(player.seat) ? player.seat : undefined;
        return (
          <tr key={player.id} aria-current={player.id === myId}>
            <td>
              <span class="rank" data-medal={seat?.status === 'finished' ? seat.rank : undefined}>
                {seat && placeOf(seat)}
              </span>
            </td>
            <th scope="row">
              <div>
                <Player player={player} />
                <Presence player={player} />
              </div>
            </th>
            <td>{seat ? <Time seat={seat} /> : <small>{t`sat out`}</small>}</td>
            <td>
              {seat && formatNumber(seat.moves)}{' '}
              {seat?.status === 'finished' && <Waste over={seat.moves - taskOf(round, seat).par} />}
            </td>
            <td>
              {player.score !== undefined && formatNumber(player.score)}{' '}
              {seat?.points ? <small>+{seat.points}</small> : null}
            </td>
          </tr>
        );
      })}
    </RankingTable>
  );
}

function Time({ seat }: { readonly seat: FullSeatState }): VNode {
  if (seat.timeMs !== undefined) return <>{formatTime(seat.timeMs)}</>;
  return (
    <>
      <span class="soft">{t`${{ left: seat.movesLeft }} left`}</span>{' '}
      <small>{seat.status === 'gave-up' ? t`gave up` : t`unfinished`}</small>
    </>
  );
}

function Waste({ over }: { readonly over: number }): VNode {
  return over === 0 ? <small class="perfect">{t`perfect`}</small> : <small>{t`${over} extra`}</small>;
}
