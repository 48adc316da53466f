// Homework, on a pupil's device.
import './homework.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../../shared/limits.ts';
import type { TaskWork } from '../../../../shared/view/assignment.ts';
import type { RoomProps } from '../../room/room-signals.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { sentences, useAnnouncement } from '../../ui/use-announcement.ts';
import { Race } from '../race/race.tsx';
import { TaskList } from './tasks.tsx';
import { describeClosing } from './wording.ts';
import { assignmentOf, solvedCount, useIsClosed, useOpenTry } from './work.ts';

const BlanksTask = lazy(async () => (await import('./blanks-task.tsx')).BlanksTask);

export function Homework({ live }: RoomProps): VNode {
  const own = useOpenTry(live);
  const [isWriting, setWriting] = useState(false);
  const isClosed = useIsClosed(live);
  async function begin(task: number): Promise<void> {
    if (assignmentOf(live.room.state).tasks[task]?.kind === 'blanks') setWriting(true);
    else await own.begin(task);
  }
  if (isWriting && !isClosed) return <BlanksTask live={live} onBack={() => setWriting(false)} />;
  if (!own.isShown) return <Tasks live={live} onBegin={begin} />;
  const { current = 0, tasks = [] } = live.me.peek()?.work ?? {};
  const heading = t`Task ${{ number: current + 1 }} of ${{ total: tasks.length }}`;
  return <Race live={live} heading={heading} exit={<Button onPress={own.leave}>{t`All tasks`}</Button>} />;
}

function Tasks({ live, onBegin }: RoomProps & { onBegin(task: number): Promise<void> }): VNode {
  const [state, me] = [live.state.value, live.me.value];
  const assignment = assignmentOf(state);
  const { tasks, closesAt } = assignment;
  const isClosed = useIsClosed(live);
  const canBegin = (work: TaskWork | null | undefined): boolean =>
    !isClosed && (!work || work.open === true || work.answer !== undefined || work.tries < LIMITS.triesPerTask);
  const [solved, total] = [me ? solvedCount(me) : 0, tasks.length];
  const progress = solved === total ? t`All done. Well done!` : t`${solved} of ${total} done`;
  // Onwards from the last one, so that a task that was too hard does not block the rest.
  const left = tasks
    .map((_, index) => index)
    .filter((index) => !me?.work?.tasks[index]?.solved && canBegin(me?.work?.tasks[index]));
  const { current = -1 } = me?.work ?? {};
  const next =
    me?.work?.tasks[current]?.open && !isClosed ? current : (left.find((index) => index > current) ?? left[0]);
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
      <TaskList assignment={assignment} work={me?.work} canBegin={canBegin} onBegin={onBegin} />
      {!isClosed && (
        <p class="note">{t`Your work is saved as you go. A task’s clock starts when you open it. You can try again, and your best try counts.`}</p>
      )}
      {next !== undefined && (
        <div class="action-bar row">
          <Button look="big primary" onPress={() => onBegin(next)}>
            {!me?.work?.tasks.some(Boolean) ? t`Start the first task` : t`Continue`}
          </Button>
        </div>
      )}
    </div>
  );
}
