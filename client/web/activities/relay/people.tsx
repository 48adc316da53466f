import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { formatRod } from '../../../../shared/puzzle/notation.ts';
import { holderOf, type Team } from './team.ts';

/** The call stack as a column of names, the newest on top. */
export function People({ team, myId }: { readonly team: Team; readonly myId?: string }): VNode {
  return (
    <ol class="relay-people" aria-label={t`Call stack`}>
      {team.stack.toReversed().map((call) => (
        <li key={call.disks} aria-current={call === team.call || undefined}>
          {call.playerId === myId ? <b>{t`You`}</b> : <bdi translate={false}>{holderOf(call)}</bdi>}
          <span translate={false}>
            <b>{call.disks}</b> {formatRod(call.from)}→{formatRod(call.to)}
          </span>
        </li>
      ))}
    </ol>
  );
}
