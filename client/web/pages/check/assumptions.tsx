// Replacing what the checker assumed.
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { LIMITS } from '../../../../shared/limits.ts';
import { formatRod } from '../../../../shared/puzzle/notation.ts';
import type { TypedOptions } from '../../../../shared/solutions/options.ts';
import type { CheckResult } from '../../../../shared/solutions/result.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Select } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { tryOptions } from './checking.ts';

type Name = keyof TypedOptions;
type Choices = readonly (readonly [value: string, label: string])[];

interface OptionsProps {
  readonly options: TypedOptions;
  onChange(options: TypedOptions): void;
}

const ORDERS: Choices = [
  ['from-to', 'Source, then target'],
  ['to-from', 'Target, then source'],
];
const DISK_ONES: Choices = [
  ['smallest', 'Disk 1 is the smallest'],
  ['largest', 'Disk 1 is the largest'],
];
const MOST_RUN_BUTTONS = 8;

function rodChoices(rods: number, names?: readonly string[] | null): Choices {
  return Array.from({ length: rods }, (_, rod) => {
    const [letter, own] = [formatRod(rod), names?.[rod]];
    return [letter, own && own.toUpperCase() !== letter ? `Rod ${letter} (${own})` : `Rod ${letter}`];
  });
}

/** Where an unreadable text lacks one answer out of a few, a button for each. */
export function Answers({
  result,
  runs = 0,
  options,
  onChange,
}: OptionsProps & { readonly result: CheckResult; readonly runs?: number }): VNode | null {
  const { needs, line } = result;
  const eachRun: Choices = Array.from({ length: Math.min(runs, MOST_RUN_BUTTONS) }, (_, run) => [
    `${run + 1}`,
    `Run ${run + 1}`,
  ]);
  const answers: { readonly [Needed in Name]?: Choices } = {
    order: ORDERS,
    diskOne: DISK_ONES,
    start: rodChoices(Number(options.rods ?? 3)),
    run: [...eachRun, ['all', 'All as one']],
    ignore: [[[options.ignore, line].filter(Boolean).join(','), `Ignore line ${line}`]],
  };
  const name = needs ?? (options.run && runs > 1 ? 'run' : undefined);
  const choices = name && answers[name];
  if (!name || !choices) return null;
  return (
    <div class="row">
      {choices.map(([value, label]) => (
        <Button
          key={value}
          pressed={needs ? undefined : options[name] === value}
          onPress={() => onChange({ ...options, [name]: value })}
        >
          {label}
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
  const heading = props.result ? 'Change assumptions' : 'Set the puzzle';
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
      options={[['', common[name] ? `As for the class (${common[name]})` : otherwise], ...choices].map(
        ([value = '', words = '']) => ({ value, label: words }),
      )}
      onChange={(value) => set(name, value)}
    />
  );
  const found = (value: unknown): string => (value ? `${value}, from the text` : 'From the text');
  const rodCount = Math.min(LIMITS.maxRods, Number(typed.rods ?? common.rods) || (result?.rodNames?.length ?? 3));
  const rods = rodChoices(rodCount, result?.rodNames);
  return (
    <form class="stack" onSubmit={submit}>
      {text('disks', 'Disks', found(result?.disks))}
      {text('rods', 'Rods', `${result?.rodNames?.length ?? 3}`)}
      {choice('rule', 'Rule', 'Classic', [
        ['adjacent', 'Adjacent'],
        ['cyclic', 'Cyclic'],
      ])}
      {choice('start', 'Start', 'From the text', rods)}
      {choice('goal', 'Goal', 'Any other rod', rods)}
      {result && (
        <>
          {text('names', 'Rod names', result.rodNames?.join(', ') ?? 'In order: left, middle, right')}
          {choice('order', 'A move names', 'From the text', ORDERS)}
          {choice('diskOne', 'Disk numbers', 'From the text', DISK_ONES)}
          {text('run', 'Run', 'A number, last or all')}
          {text('ignore', 'Ignore lines', 'Such as 1-3, 9')}
        </>
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" class="button primary big">
        Check again
      </button>
    </form>
  );
}
