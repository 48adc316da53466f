import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { LIMITS } from '../../../shared/limits.ts';
import { RULES } from '../../../shared/puzzle/puzzle.ts';
import type { Settings } from '../../sdk/index.ts';
import { RULE_SENTENCES } from '../board/rules.ts';
import { Choice, Stepper } from '../ui/fields.tsx';
import { RULE_NAMES } from './wording.ts';

export type Size = Pick<Settings, 'disks' | 'rods' | 'rule' | 'scramble'>;

interface SizeFieldsProps {
  readonly size: Size;
  maxDisks(size: Size): number;
  onChange(size: Size): void;
}

/** The latest choice always holds, and the other fields give way to keep the puzzle possible. */
export function SizeFields({ size, maxDisks, onChange }: SizeFieldsProps): VNode {
  function change(changes: Partial<Size>): void {
    const next = { ...size, ...changes };
    onChange({ ...next, disks: Math.min(next.disks, maxDisks(next)) });
  }
  return (
    <>
      <Stepper counts="disks" value={size.disks} min={1} max={maxDisks(size)} onChange={(disks) => change({ disks })} />
      <Stepper
        counts="rods"
        value={size.rods}
        min={LIMITS.minRods}
        max={LIMITS.maxRods}
        onChange={(rods) => change({ rods, rule: rods === 3 ? size.rule : 'classic' })}
      />
      <Choice
        label={t`Rule`}
        value={size.rule}
        options={RULES.map((value) => ({ value, label: RULE_NAMES[value] }))}
        onChange={(rule) => change({ rule, rods: rule === 'classic' ? size.rods : 3 })}
      />
      <p class="note">
        {RULE_SENTENCES[size.rule]} {size.rule !== 'classic' && t`Three rods only.`}
      </p>
      <Choice
        label={t({ message: 'Start', context: 'the first position' })}
        value={size.scramble}
        options={[
          { value: false, label: t`Tower` },
          { value: true, label: t`Scramble` },
        ]}
        onChange={(scramble) => change({ scramble })}
      />
    </>
  );
}
