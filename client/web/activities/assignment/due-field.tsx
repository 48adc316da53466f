import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { RefusalError } from '../../../sdk/index.ts';

interface DueFieldProps {
  /** Null for none, and NaN while it is only partly filled in. */
  readonly value: number | null;
  onChange(value: number | null): void;
}

/** A closing time, by this device's time zone. */
export function DueField({ value, onChange }: DueFieldProps): VNode {
  const id = useId();
  function take({ value: typed, validity }: HTMLInputElement): void {
    onChange(typed === '' && !validity.badInput ? null : new Date(typed).getTime());
  }
  return (
    <div class="field">
      <label for={id}>{t`Due`}</label>
      <input
        id={id}
        class="input"
        type="datetime-local"
        defaultValue={value ? localTime(value) : ''}
        onInput={(event) => take(event.currentTarget)}
        onBlur={(event) => take(event.currentTarget)}
      />
    </div>
  );
}

/** The server would take NaN, which JSON writes as null, for no closing time. */
export function checkedDue(value: number | null): number | null {
  if (Number.isNaN(value))
    throw new RefusalError('invalid-time-limit', 'The date is incomplete.', { cause: 'closing' });
  return value;
}

function localTime(instant: number): string {
  const offsetMs = new Date(instant).getTimezoneOffset() * 60_000;
  return new Date(instant - offsetMs).toISOString().slice(0, 16);
}
