// The rules in the page's language.

import { t } from '@lingui/core/macro';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Move, Position, Puzzle, Rule } from '../../../shared/puzzle/puzzle.ts';
import { topDisk } from '../../../shared/puzzle/rules.ts';
import type { IllegalMoveReason } from '../../../shared/refusals.ts';

export const RULE_SENTENCES: Readonly<Record<Rule, string>> = {
  classic: t`A disk may move to any rod.`,
  adjacent: t`A disk may move only to a neighbouring rod.`,
  cyclic: t`A disk may move only one rod to the right, or from the last rod to the first.`,
};

export const SHAPE_AIM = t`Move every disk into its outline, one at a time, never a larger on a smaller.`;

export function wordEmptyRod(rod: number): string {
  return t`Rod ${{ letter: formatRod(rod) }} is empty.`;
}

export function wordIllegalMove(
  { rods, rule }: Pick<Puzzle, 'rods' | 'rule'>,
  position: Position,
  [from, to]: Move,
  reason: IllegalMoveReason,
): string {
  switch (reason) {
    case 'no-such-rod':
      return t`There is no such rod: this puzzle has rods A to ${{ last: formatRod(rods - 1) }}.`;
    case 'same-rod':
      return t`A disk must move to another rod.`;
    case 'empty-rod':
      return wordEmptyRod(from);
    case 'against-rule':
      return RULE_SENTENCES[rule];
    case 'larger-on-smaller': {
      const [larger = 0, smaller = 0] = [topDisk(position, from), topDisk(position, to)];
      return t`Disk ${larger} cannot go on the smaller disk ${smaller}.`;
    }
  }
}
