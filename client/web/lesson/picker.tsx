import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { LIMITS } from '../../../shared/limits.ts';
import { makePuzzle } from '../../../shared/puzzle/puzzle.ts';
import type { Method } from '../../../shared/solver/solver.ts';
import { LESSON_LANGUAGES, LESSON_METHODS, traceOf } from '../../../shared/solver/trace.ts';
import { describeQuality, forecast, METHOD_NAMES } from '../room/run-quality.ts';
import { Select, Stepper } from '../ui/fields.tsx';
import { countMoves } from './counts.ts';
import { LANGUAGE_NAMES, type LessonSubject } from './subject.ts';

interface LessonPickerProps {
  readonly subject: LessonSubject;
  onChange(subject: LessonSubject): void;
}

/** Fields for a `stack` or a dialog. Each change is reported at once. */
export function LessonPicker({ subject, onChange }: LessonPickerProps): VNode {
  const { puzzle, method, language } = subject;
  const { disks, rods } = puzzle;
  function resize(size: { readonly disks: number; readonly rods: number }): void {
    if (size.disks !== disks || size.rods !== rods) onChange({ ...subject, puzzle: makePuzzle(size) });
  }
  // On three rods Frame–Stewart is only the recursion again, and the other methods leave a fourth rod unused.
  function chooseMethod(chosen: Method): void {
    onChange({ language, method: chosen, puzzle: makePuzzle({ disks, rods: chosen === 'frame-stewart' ? 4 : 3 }) });
  }
  return (
    <>
      <Stepper
        counts="disks"
        value={disks}
        min={1}
        max={LIMITS.maxDisks}
        onChange={(disks) => resize({ disks, rods })}
      />
      <Select<Method>
        label={t`Method`}
        value={method}
        options={LESSON_METHODS.map((value) => ({ value, label: METHOD_NAMES[value] }))}
        onChange={chooseMethod}
      />
      {method === 'frame-stewart' && (
        <Stepper
          counts="rods"
          value={rods}
          min={LIMITS.minRods}
          max={LIMITS.maxRods}
          onChange={(rods) => resize({ disks, rods })}
        />
      )}
      <Select
        label={t({ message: 'Language', context: 'programming' })}
        value={language}
        options={LESSON_LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
        onChange={(chosen) => onChange({ ...subject, language: chosen })}
      />
      <p class="outcome" role="status">
        <b>{countMoves(traceOf(puzzle, method).moveCount)}. </b>
        {describeQuality(forecast(puzzle, method))}.
      </p>
    </>
  );
}
