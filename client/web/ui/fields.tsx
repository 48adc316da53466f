import './fields.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { parseWhole } from '../../../shared/format.ts';
import { IconButton } from './icon.tsx';

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly disabled?: boolean;
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

type ChoiceProps<Value> = FieldProps<Value> & { readonly options: readonly Option<Value>[] };

/** One of a few, all in sight. */
export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="segments">
        {options.map((option) => (
          <label key={option.label}>
            <input
              type="radio"
              name={id}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </div>
  );
}

/** One of many. */
export function Select<Value>({ label, value, options, onChange }: ChoiceProps<Value>): VNode {
  const id = useId();
  function choose(index: number): void {
    const option = options[index];
    if (option) onChange(option.value);
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={options.findIndex((option) => option.value === value)}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map((option, index) => (
          <option key={option.label} value={index} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

const COUNTED = {
  disks: { label: t`Disks`, fewer: t`Fewer disks`, more: t`More disks` },
  rods: { label: t`Rods`, fewer: t`Fewer rods`, more: t`More rods` },
};

interface StepperProps extends Omit<FieldProps<number>, 'label'> {
  readonly counts: keyof typeof COUNTED;
  readonly min: number;
  readonly max: number;
}

export function Stepper({ counts, value, min, max, onChange }: StepperProps): VNode {
  const { label, fewer, more } = COUNTED[counts];
  const id = useId();
  const clamp = (wanted: number): number => Math.min(max, Math.max(min, wanted));
  function take(input: HTMLInputElement): void {
    const taken = clamp(Number(parseWhole(input.value) ?? value));
    input.value = String(taken);
    onChange(taken);
  }
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="stepper">
        <IconButton icon="minus" label={fewer} onClick={() => onChange(clamp(value - 1))} />
        <input
          id={id}
          class="input figures"
          inputMode="numeric"
          autocomplete="off"
          aria-describedby={`${id}-range`}
          value={value}
          onChange={(event) => take(event.currentTarget)}
        />
        <IconButton icon="plus" label={more} onClick={() => onChange(clamp(value + 1))} />
        <span id={`${id}-range`} class="note">
          {t`${min} to ${max}`}
        </span>
      </div>
    </div>
  );
}
