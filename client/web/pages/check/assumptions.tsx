// Replacing what the checker assumed.
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { LIMITS } from '../../../../shared/limits.ts';
import { formatRod } from '../../../../shared/puzzle/notation.ts';
import { DISK_ONES, ORDERS, type TypedOptions } from '../../../../shared/solutions/options.ts';
import type { CheckResult } from '../../../../shared/solutions/result.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Select } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { tryOptions } from './checking.ts';
import { choiceLabel } from './findings.ts';

type Name = keyof TypedOptions;
type Choices = readonly (readonly [value: string, label: string])[];

interface OptionsProps {
  readonly options: TypedOptions;
  onChange(options: TypedOptions): void;
}

const MOST_RUN_BUTTONS = 8;

function labelled(name: Name, values: readonly string[]): Choices {
  return values.map((value) => [value, choiceLabel(name, value)]);
}

function rodChoices(rods: number, names?: readonly string[] | null): Choices {
  return Array.from({ length: rods }, (_, rod) => {
    const [letter, own] = [formatRod(rod), names?.[rod]];
    return [letter, own && own.toUpperCase() !== letter ? t`Rod ${letter} (${own})` : t`Rod ${letter}`];
  });
}

/** A button for each option that the checker has found to account for the text, or for each of its runs. */
export function Answers({
  result,
  runs = 0,
  options,
  onChange,
}: OptionsProps & { readonly result: CheckResult; readonly runs?: number }): VNode | null {
  const isSwitch = !result.needs && options.run !== undefined && runs > 1;
  const name = isSwitch ? 'run' : result.needs;
  const eachRun = Array.from({ length: Math.min(runs, MOST_RUN_BUTTONS) }, (_, run) => String(run + 1));
  const choices = isSwitch ? eachRun : result.choices;
  if (!name || choices.length === 0) return null;
  return (
    <div class="row">
      {choices.map((value) => (
        <Button
          key={value}
          pressed={isSwitch ? options.run === value : undefined}
          onPress={() => onChange({ ...options, [name]: value })}
        >
          {choiceLabel(name, value)}
        </Button>
      ))}
    </div>
  );
}

type AssumptionsProps = OptionsProps & {
  /** Of one text. Without it, these are the options of a whole class, which has only the puzzle in common. */
  readonly result?: CheckResult;
  readonly common?: TypedOptions;
};

export function AssumptionsButton(props: AssumptionsProps): VNode {
  const heading = props.result ? t`Change assumptions` : t`Set the puzzle`;
  const label = (
    <>
      <Icon name="pencil" />
      {heading}
    </>
  );
  return (
    <DialogButton label={label} heading={heading}>
      {(close) => <AssumptionsForm {...props} onDone={close} />}
    </DialogButton>
  );
}

function AssumptionsForm({
  result,
  common = {},
  options,
  onChange,
  onDone,
}: AssumptionsProps & { onDone(): void }): VNode {
  const [typed, setTyped] = useState(options);
  const [problem, setProblem] = useState<string>();
  const id = useId();
  function set(name: Name, value: string): void {
    const { [name]: _, ...others } = typed;
    setTyped(value === '' ? others : { ...others, [name]: value });
  }
  function submit(event: Event): void {
    event.preventDefault();
    const outcome = tryOptions({ ...common, ...typed });
    if (typeof outcome === 'string') setProblem(outcome);
    else {
      onDone();
      onChange(typed);
    }
  }
  const text = (name: Name, label: string, otherwise: string): VNode => (
    <div class="field">
      <label for={id + name}>{label}</label>
      <input
        id={id + name}
        class="input"
        autocomplete="off"
        autocapitalize="off"
        autofocus={result?.needs === name}
        placeholder={common[name] ?? otherwise}
        value={typed[name] ?? ''}
        onInput={(event) => set(name, event.currentTarget.value)}
      />
    </div>
  );
  const choice = (name: Name, label: string, otherwise: string, choices: Choices): VNode => (
    <Select
      label={label}
      value={typed[name] ?? ''}
      options={[
        [
          '',
          common[name]
            ? t`As for the class (${{ choice: choices.find(([value]) => value === common[name])?.[1] ?? '' }})`
            : otherwise,
        ],
        ...choices,
      ].map(([value = '', words = '']) => ({ value, label: words }))}
      onChange={(value) => set(name, value)}
    />
  );
  const found = (value?: number | null): string => (value ? t`${value}, from the text` : t`From the text`);
  const rodCount = Math.min(LIMITS.maxRods, Number(typed.rods ?? common.rods) || (result?.rodNames?.length ?? 3));
  const rods = rodChoices(rodCount, result?.rodNames);
  return (
    <form class="stack" onSubmit={submit}>
      {text('disks', t`Disks`, found(result?.disks))}
      {text('rods', t`Rods`, `${result?.rodNames?.length ?? 3}`)}
      {choice('rule', t`Rule`, t`Classic`, [
        ['adjacent', t`Adjacent`],
        ['cyclic', t`Cyclic`],
      ])}
      {choice('start', t({ message: 'Start', context: 'the rod to start on' }), t`From the text`, rods)}
      {choice('goal', t`Goal`, t`Any other rod`, rods)}
      {result && (
        <>
          {text('names', t`Rod names`, result.rodNames?.join(', ') ?? t`In order: left, middle, right`)}
          {choice('order', t`A move names`, t`From the text`, labelled('order', ORDERS))}
          {choice('diskOne', t`Disk numbers`, t`From the text`, labelled('diskOne', DISK_ONES))}
          {text('run', t({ message: 'Run', context: 'one of several in a text' }), t`A number, last or all`)}
          {text('ignore', t`Ignore lines`, t`Such as 1-3, 9`)}
        </>
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" class="button primary big">
        {t`Check again`}
      </button>
    </form>
  );
}
