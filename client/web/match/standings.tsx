import './standings.css';
import '../room/medal.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Standing } from '../../sdk/index.ts';
import { formatNumber } from '../language/format.ts';
import { Player } from '../room/player.tsx';
import { countPoints, playerOf } from './wording.ts';

interface StandingsProps {
  readonly standings: readonly Standing[];
  /** Listed even if not among the first few. */
  readonly myId?: string;
  readonly most?: number;
  /** Shows the last round's points, and the rows moving from their order before it. */
  readonly moving?: boolean;
  /** Those to mark as ready for the next round. */
  readonly ready?: ReadonlySet<string>;
}

export function Standings({ standings, myId, most = standings.length, moving, ready }: StandingsProps): VNode {
  const shown = standings.filter(({ playerId }, index) => index < most || playerId === myId);
  const before = shown.toSorted((a, b) => b.points - b.gained - (a.points - a.gained));
  const others = standings.length - shown.length;
  if (shown.length === 0) return <p class="soft">{t`No one has a point yet.`}</p>;
  return (
    <section class="match-standings" aria-label={t`Standings`}>
      <ol>
        {shown.map((standing, index) => {
          const { playerId, rank, points, gained } = standing;
          return (
            <li
              key={playerId}
              aria-current={playerId === myId}
              style={{ '--from': moving ? before.indexOf(standing) - index : 0 }}
            >
              <span class="rank" data-medal={points > 0 ? rank : undefined}>
                {rank}
              </span>
              <Player player={playerOf(standing)} />
              {ready?.has(playerId) && <span class="tag good">{t`Ready`}</span>}
              {moving && gained > 0 && <small class="gained">+{gained}</small>}
              <b aria-hidden="true">{formatNumber(points)}</b>
              <span class="unseen">{countPoints(points)}</span>
            </li>
          );
        })}
      </ol>
      {others > 0 && <p class="note">{t`+${others} more`}</p>}
    </section>
  );
}
