import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { LIMITS } from '../../../shared/limits.ts';
import { canBeShape, RULES } from '../../../shared/puzzle/puzzle.ts';
import type { Settings } from '../../sdk/index.ts';
import { RULE_SENTENCES } from '../board/rules.ts';
import { Choice, type Option, Stepper } from '../ui/fields.tsx';
import { RULE_NAMES } from './wording.ts';

export type Size = Pick<Settings, 'disks' | 'rods' | 'rule' | 'scramble' | 'shape'>;

const CHANGES = {
  tower: { scramble: false, shape: false },
  scramble: { scramble: true, shape: false },
  shape: { scramble: true, shape: true, rods: 3, rule: 'classic' },
} as const;

type Start = keyof typeof CHANGES;

const STARTS: readonly Option<Start>[] = [
  { value: 'tower', label: t`Tower` },
  { value: 'scramble', label: t`Scramble` },
  { value: 'shape', label: t`Shape` },
];

interface SizeFieldsProps {
  readonly size: Size;
  /** Whether it may be a shape. */
  readonly shapes?: boolean;
  maxDisks(size: Size): number;
  onChange(size: Size): void;
}

/** The latest choice always holds, and the other fields give way to keep the puzzle possible. */
export function SizeFields({ size, shapes, maxDisks, onChange }: SizeFieldsProps): VNode {
  function change(changes: Partial<Size>): void {
    const next = { ...size, ...changes };
    const shape = Boolean(shapes && next.shape) && canBeShape(next);
    onChange({ ...next, shape, disks: Math.min(next.disks, maxDisks(next)) });
  }
  const start = shapes && size.shape ? 'shape' : size.scramble ? 'scramble' : 'tower';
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
      <Choice<Start>
        label={t({ message: 'Start', context: 'the first position' })}
        value={start}
        options={STARTS.filter(({ value }) => shapes || value !== 'shape')}
        onChange={(value) => change(CHANGES[value])}
      />
      {start === 'shape' && <p class="note">{t`The goal is scattered too. Three rods and the classic rule only.`}</p>}
    </>
  );
}
