// Homework, on a pupil's device.
import './homework.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { makePuzzle } from '../../../../shared/puzzle/puzzle.ts';
import type { TaskWork } from '../../../../shared/view/assignment.ts';
import { FreePlay } from '../../board/free-play.tsx';
import type { RoomProps } from '../../room/room-signals.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { sentences, useAnnouncement } from '../../ui/use-announcement.ts';
import { Race } from '../race/race.tsx';
import { TaskList } from './tasks.tsx';
import { describeClosing } from './wording.ts';
import { assignmentOf, hasTriesLeft, solvedCount, useIsClosed, useOpenTry } from './work.ts';

const BlanksTask = lazy(async () => (await import('./blanks-task.tsx')).BlanksTask);

/** Enough to learn how disks move, and too small to give a task away. */
const WARM_UP = makePuzzle({ disks: 2 });

export function Homework({ live }: RoomProps): VNode {
  const own = useOpenTry(live);
  const [aside, setAside] = useState<'blanks' | 'warm-up'>();
  const toTasks = (): void => setAside(undefined);
  const isClosed = useIsClosed(live);
  async function begin(task: number): Promise<void> {
    if (assignmentOf(live.room.state).tasks[task]?.kind === 'blanks') setAside('blanks');
    else await own.begin(task);
  }
  if (aside === 'blanks' && !isClosed) return <BlanksTask live={live} onBack={toTasks} />;
  if (aside === 'warm-up') return <WarmUp onBack={toTasks} />;
  if (!own.isShown) return <Tasks live={live} onBegin={begin} onWarmUp={() => setAside('warm-up')} />;
  const { current = 0, tasks = [] } = live.me.peek()?.work ?? {};
  const heading = t`Task ${{ number: current + 1 }} of ${{ total: tasks.length }}`;
  return <Race live={live} heading={heading} exit={<Button onPress={own.leave}>{t`All tasks`}</Button>} />;
}

function WarmUp({ onBack }: { onBack(): void }): VNode {
  return (
    <>
      <header>
        <h1>{t`Move the tower to ${{ goal: 'C' }}`}</h1>
        <p class="soft">
          {sentences(t`One disk at a time, never a larger on a smaller.`, t`This one does not count.`)}
        </p>
      </header>
      <FreePlay puzzle={WARM_UP} />
      <div class="row foot">
        <Button onPress={onBack}>{t`All tasks`}</Button>
      </div>
    </>
  );
}

type TasksProps = RoomProps & { onBegin(task: number): Promise<void>; onWarmUp(): void };

function Tasks({ live, onBegin, onWarmUp }: TasksProps): VNode {
  const [state, me] = [live.state.value, live.me.value];
  const assignment = assignmentOf(state);
  const { tasks, closesAt } = assignment;
  const isClosed = useIsClosed(live);
  const canBegin = (work: TaskWork | null | undefined): boolean =>
    !isClosed && (hasTriesLeft(work) || work?.answer !== undefined);
  const [solved, total] = [me ? solvedCount(me) : 0, tasks.length];
  const progress = solved === total ? t`All done. Well done!` : t`${solved} of ${total} done`;
  // Onwards from the last one, so that a task that was too hard does not block the rest.
  const left = tasks
    .map((_, index) => index)
    .filter((index) => !me?.work?.tasks[index]?.solved && canBegin(me?.work?.tasks[index]));
  const { current = -1 } = me?.work ?? {};
  const next =
    me?.work?.tasks[current]?.open && !isClosed ? current : (left.find((index) => index > current) ?? left[0]);
  const isNew = !me?.work?.tasks.some(Boolean);
  useAnnouncement(sentences(t`Homework`, progress));
  return (
    <div class="homework stack">
      <header>
        <h1>{state.class?.title ? <bdi translate={false}>{state.class.title}</bdi> : t`Homework`}</h1>
        <p>
          <strong>{progress}</strong>
        </p>
        {closesAt !== undefined && (
          <p class={isClosed ? 'reach-note' : 'soft'}>{describeClosing(closesAt, isClosed)}</p>
        )}
      </header>
      {isNew && !isClosed && <Button onPress={onWarmUp}>{t`Never played? Warm up first`}</Button>}
      <TaskList assignment={assignment} work={me?.work} canBegin={canBegin} onBegin={onBegin} />
      <div class="stack">
        {!isClosed && (
          <p class="note">{t`Your work is saved as you go. A task’s clock starts when you open it. You can try again, and your best try counts.`}</p>
        )}
        {isNew && <p class="note">{t`Began on another device? Ask your teacher for a link to that work.`}</p>}
      </div>
      {next !== undefined && (
        <div class="action-bar row">
          <Button look="big primary" onPress={() => onBegin(next)}>
            {isNew ? t`Start the first task` : t`Continue`}
          </Button>
        </div>
      )}
    </div>
  );
}
