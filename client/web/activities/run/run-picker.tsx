import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../shared/limits.ts';
import { formatRod } from '../../../../shared/puzzle/notation.ts';
import { makePuzzle, type Puzzle } from '../../../../shared/puzzle/puzzle.ts';
import { methodsFor, towerRod } from '../../../../shared/solver/methods.ts';
import { maxExactDisks } from '../../../../shared/solver/par.ts';
import { scramble } from '../../../../shared/solver/scramble.ts';
import { METHODS, type Method } from '../../../../shared/solver/solver.ts';
import type { PresentOptions, RoomState } from '../../../sdk/index.ts';
import { formatNumber } from '../../language/format.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { describeQuality, forecast, METHOD_NAMES } from '../../room/run-quality.ts';
import { type Size, SizeFields } from '../../room/size-fields.tsx';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog.tsx';
import { Select } from '../../ui/fields.tsx';
import { attempt } from '../../ui/messages.tsx';

export function RunPickerButton({
  live,
  label,
  look,
}: RoomProps & { readonly label: string; readonly look?: string }): VNode {
  const { room } = live;
  return (
    <DialogButton label={label} heading={t`Run the solver`} look={look}>
      {(close) => (
        <RunPicker
          state={room.state}
          onPick={(puzzle, options) => attempt(room.present(puzzle, options).then(close))}
        />
      )}
    </DialogButton>
  );
}

interface RunPickerProps {
  readonly state: RoomState;
  onPick(puzzle: Puzzle, options: PresentOptions): void;
}

function RunPicker({ state: { run, settings }, onPick }: RunPickerProps): VNode {
  const [size, setSize] = useState<Size>(
    run ? { ...run.puzzle, scramble: towerRod(run.puzzle.start) === undefined } : settings,
  );
  const [seed] = useState(() => String(Math.random()));
  const [wantedMethod, setMethod] = useState<Method>(METHODS.find((method) => method === run?.method) ?? 'shortest');
  const [wantedGoal, setGoal] = useState<number>();

  const { disks, rods, rule } = size;
  const { start } = size.scramble ? scramble({ disks, rods, rule, seed }) : makePuzzle({ disks, rods, rule });
  const goals = Array.from({ length: rods }, (_, rod) => rod).filter((rod) => rod !== towerRod(start));
  const puzzle = makePuzzle({ disks, rods, rule, start, goal: goals.find((rod) => rod === wantedGoal) });
  const methods = methodsFor(puzzle);
  const method = methods.includes(wantedMethod) ? wantedMethod : 'shortest';
  const traced = rods === 3 ? 'recursive' : 'frame-stewart';
  const against = [rods + 1, rods + 2].filter((more) => more <= LIMITS.maxRods);
  const { length, ...quality } = forecast(puzzle, method);

  return (
    <>
      <SizeFields
        size={size}
        maxDisks={(size) => (size.scramble ? maxExactDisks(size.rods) : LIMITS.maxDisks)}
        onChange={setSize}
      />
      <Select
        label={t`Goal`}
        value={puzzle.goal}
        options={goals.map((value) => ({ value, label: t`Rod ${{ rod: formatRod(value) }}` }))}
        onChange={setGoal}
      />
      <Select
        label={t`Method`}
        value={method}
        options={METHODS.map((value) => ({ value, label: METHOD_NAMES[value], disabled: !methods.includes(value) }))}
        onChange={setMethod}
      />
      <p class="outcome" role="status">
        {length !== undefined && <b>{describeLength(length)}. </b>}
        {describeQuality(quality)}.
      </p>
      <button type="button" class="button big primary" onClick={() => onPick(puzzle, { method })}>
        {t`Show everyone`}
      </button>
      {rule === 'classic' && !size.scramble && against.length > 0 && (
        <Button onPress={() => onPick(puzzle, { method, against })}>{t`Race it against more rods`}</Button>
      )}
      {rule === 'classic' && !size.scramble && (
        <Button
          onPress={() => onPick(puzzle, { method: method === 'shortest' ? traced : method, lesson: 'pseudocode' })}
        >
          {t`Show it with its code`}
        </Button>
      )}
    </>
  );
}

function describeLength(length: bigint): string {
  const [moves, shown] = [Number(length), formatNumber(length)];
  return plural(moves, { one: `${shown} move`, other: `${shown} moves` });
}
