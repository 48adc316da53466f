import './ranking.css';
import '../../../room/medal.css';
import { t } from '@lingui/core/macro';
import type { ComponentChildren, VNode } from 'preact';

interface RankingTableProps {
  readonly hasScore?: boolean;
  readonly note?: ComponentChildren;
  /** Its rows. */
  readonly children: ComponentChildren;
}

export function RankingTable({ hasScore, note, children }: RankingTableProps): VNode {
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
            {hasScore && <th scope="col">{t`Score`}</th>}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
      {note && <p class="note">{note}</p>}
    </section>
  );
}
