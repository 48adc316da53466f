import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { Settings } from '../../sdk/index.ts';
import { RULE_SENTENCES, SHAPE_AIM } from '../board/rules.ts';
import type { RoomProps } from './room-signals.ts';

export function Rules({ rule, shape }: Pick<Settings, 'rule' | 'shape'>): VNode {
  return (
    <p class="rules note">
      {shape ? SHAPE_AIM : t`Move every disk to the Goal, one at a time, never a larger on a smaller.`}
      {rule !== 'classic' && ` ${RULE_SENTENCES[rule]}`}
    </p>
  );
}

/** Someone who arrives during a round or its results may go into the rematch without ever seeing the lobby. */
export function RulesForNewcomer({ live }: RoomProps): VNode | null {
  const me = live.me.value;
  const { round, settings } = live.state.value;
  const shape = round ? round.puzzle.target !== undefined : settings.shape;
  return me && !me.seat && !me.watching ? <Rules rule={settings.rule} shape={shape} /> : null;
}
