import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Rule } from '../../../shared/puzzle/puzzle.ts';
import { RULE_SENTENCES } from '../board/rules.ts';
import type { RoomProps } from './room-signals.ts';

export function Rules({ rule }: { readonly rule: Rule }): VNode {
  return (
    <p class="rules note">
      {t`Move every disk to the Goal, one at a time, never a larger on a smaller.`}
      {rule !== 'classic' && ` ${RULE_SENTENCES[rule]}`}
    </p>
  );
}

/** Someone who arrives during a round or its results may go into the rematch without ever seeing the lobby. */
export function RulesForNewcomer({ live }: RoomProps): VNode | null {
  const me = live.me.value;
  return me && !me.seat && !me.watching ? <Rules rule={live.state.value.settings.rule} /> : null;
}
