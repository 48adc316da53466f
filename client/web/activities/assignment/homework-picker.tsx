import './homework-desk.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../shared/limits.ts';
import { makePuzzle } from '../../../../shared/puzzle/puzzle.ts';
import { maxRaceDisks } from '../../../../shared/solver/par.ts';
import { LESSON_LANGUAGES, type LessonLanguage } from '../../../../shared/solver/trace.ts';
import type { Task } from '../../../sdk/index.ts';
import { TitleField } from '../../class/title-field.tsx';
import { LANGUAGE_NAMES } from '../../lesson/subject.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { type Size, SizeFields } from '../../room/size-fields.tsx';
import { Button } from '../../ui/button.tsx';
import { Select } from '../../ui/fields.tsx';
import { Icon, IconButton } from '../../ui/icon.tsx';
import { checkedDue, DueField } from './due-field.tsx';
import { LastingNote } from './lasting-note.tsx';
import { describeTask } from './wording.ts';

const TOWER: Size = { disks: 3, rods: 3, rule: 'classic', scramble: false };
const USUAL: readonly Size[] = [TOWER, { ...TOWER, disks: 4 }, { ...TOWER, disks: 4, scramble: true }];

export function HomeworkPicker({ live, onSet }: RoomProps & { onSet(): void }): VNode {
  const { room } = live;
  const [sizes, setSizes] = useState(USUAL);
  const [blanks, setBlanks] = useState<LessonLanguage>();
  const [adding, setAdding] = useState<Size>();
  const [closesAt, setClosesAt] = useState<number | null>(() => eveningIn(7));
  const [asksNames, setAsksNames] = useState(true);

  const tasks: Task[] = [...sizes.map(taskOf), ...(blanks ? [{ blanks }] : [])];
  const hasRoom = tasks.length < LIMITS.tasksPerAssignment;

  function add(size: Size): void {
    setSizes([...sizes, size]);
    setAdding(undefined);
  }

  async function set(): Promise<void> {
    await room.assign(tasks, { closesAt: checkedDue(closesAt) });
    onSet();
    await room.class.askRealNames(asksNames);
  }

  if (adding) {
    return (
      <>
        <SizeFields size={adding} shapes maxDisks={maxRaceDisks} onChange={setAdding} />
        <div class="row spread">
          <Button onPress={() => setAdding(undefined)}>{t`Cancel`}</Button>
          <Button look="primary" onPress={() => add(adding)}>{t`Add this task`}</Button>
        </div>
      </>
    );
  }
  return (
    <>
      <TitleField live={live} />
      <ol class="chosen-tasks" aria-label={t`Tasks`}>
        {sizes.map((size, index) => (
          <li key={index} class="row spread">
            <span>
              {index + 1}. {describeSize(size)}
            </span>
            <IconButton
              icon="close"
              look="quiet"
              label={t`Remove task ${{ number: index + 1 }}`}
              onClick={() => setSizes(sizes.toSpliced(index, 1))}
            />
          </li>
        ))}
        {blanks && (
          <li class="row spread">
            <span>
              {tasks.length}. {t`Write the recursion`}
            </span>
            <IconButton
              icon="close"
              look="quiet"
              label={t`Remove task ${{ number: tasks.length }}`}
              onClick={() => setBlanks(undefined)}
            />
          </li>
        )}
      </ol>
      {hasRoom && (
        <div class="row">
          <Button onPress={() => setAdding(sizes.at(-1) ?? TOWER)}>
            <Icon name="plus" />
            {t`Add a puzzle`}
          </Button>
          {!blanks && (
            <Button onPress={() => setBlanks('pseudocode')}>
              <Icon name="plus" />
              {t`Add code to fill in`}
            </Button>
          )}
        </div>
      )}
      {blanks && (
        <Select
          label={t({ message: 'Language', context: 'programming' })}
          value={blanks}
          options={LESSON_LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          onChange={setBlanks}
        />
      )}
      <DueField value={closesAt} onChange={setClosesAt} />
      <label class="row asks-names">
        <input type="checkbox" checked={asksNames} onChange={() => setAsksNames(!asksNames)} />
        {t`Ask for real names`}
      </label>
      <LastingNote />
      {tasks.length > 0 && <Button look="big primary" onPress={set}>{t`Set the homework`}</Button>}
    </>
  );
}

function describeSize({ shape, scramble, ...size }: Size): string {
  return describeTask({ ...size, kind: shape ? 'shape' : scramble ? 'scramble' : 'tower', winBy: 'moves' });
}

function taskOf({ disks, rods, rule, scramble, shape }: Size): Task {
  const puzzle = scramble ? { scramble: { disks, rods, rule, shape } } : { puzzle: makePuzzle({ disks, rods, rule }) };
  return { ...puzzle, winBy: 'moves' };
}

function eveningIn(days: number): number {
  const date = new Date();
  date.setDate(date.getDate() + days);
  return date.setHours(23, 59, 0, 0);
}
