import '../race/results/ranking.css';
import '../../room/medal.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { TaskState } from '../../../sdk/index.ts';
import { formatNumber, formatTime } from '../../language/format.ts';
import { Player } from '../../room/player.tsx';

interface TableProps {
  readonly task: TaskState;
  readonly myId: string | undefined;
  readonly most?: number;
}

/** A task's best runs among friends. */
export function Table({ task: { table = [] }, myId, most }: TableProps): VNode | null {
  if (table.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long table must scroll by keyboard too
    <section class="ranking card" aria-label={t`Ranking`} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t`Rank`}</span>
            </th>
            <th scope="col">{t`Player`}</th>
            <th scope="col">{t`Time`}</th>
            <th scope="col">{t`Moves`}</th>
          </tr>
        </thead>
        <tbody>
          {table.slice(0, most).map(({ playerId: id, name, rank, timeMs, moves }) => (
            <tr key={id} aria-current={id === myId}>
              <td>
                <span class="rank" data-medal={rank}>
                  {rank}
                </span>
              </td>
              <th scope="row">
                <Player player={{ id, name, kind: 'person' }} />
              </th>
              <td>{formatTime(timeMs)}</td>
              <td>{formatNumber(moves)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
