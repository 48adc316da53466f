import type { VNode } from 'preact';
import type { TaskState } from '../../../sdk/index.ts';
import { formatNumber, formatTime } from '../../language/format.ts';
import { Player } from '../../room/player.tsx';
import { RankingTable } from '../race/results/ranking-table.tsx';

interface TableProps {
  readonly task: TaskState;
  readonly myId: string | undefined;
  readonly most?: number;
}

/** A task's best runs among friends. */
export function Table({ task: { table = [] }, myId, most }: TableProps): VNode | null {
  if (table.length === 0) return null;
  return (
    <RankingTable>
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
    </RankingTable>
  );
}
