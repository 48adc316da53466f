import './tasks.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import type { TaskWork } from '../../../../shared/view/assignment.ts';
import type { AssignmentState, Work } from '../../../sdk/index.ts';
import { Icon } from '../../ui/icon.tsx';
import { attempt } from '../../ui/messages.tsx';
import { describeTask, describeWork } from './wording.ts';

interface TaskListProps {
  readonly assignment: AssignmentState;
  readonly work: Work | undefined;
  /** Tasks for which it is true are buttons. */
  canBegin?(work: TaskWork | null | undefined): boolean;
  onBegin?(task: number): Promise<void>;
}

export function TaskList({ assignment, work, canBegin, onBegin }: TaskListProps): VNode {
  return (
    <ol class="task-list" aria-label={t`Tasks`}>
      {assignment.tasks.map((task, index) => {
        const own = work?.tasks[index];
        const content = (
          <>
            <span class={`tick ${lookOf(own)}`}>{own?.solved ? <Icon name="check" /> : index + 1}</span>
            <span>
              <b>{describeTask(task)}</b> <small>{describeWork(own)}</small>
            </span>
          </>
        );
        return (
          <li key={index}>
            {onBegin && canBegin?.(own) ? (
              <button type="button" class="button" onClick={() => attempt(onBegin(index))}>
                {content}
                <Icon name={own?.solved ? 'again' : 'forward'} />
              </button>
            ) : (
              <div>{content}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** A small mark for each task. Whoever shows it also says it in words. */
export function Ticks({ work }: { readonly work: Work | undefined }): VNode {
  return (
    <span class="task-ticks" aria-hidden="true">
      {work?.tasks.map((own, index) => (
        <i key={index} class={lookOf(own)} />
      ))}
    </span>
  );
}

function lookOf(work: TaskWork | null | undefined): string {
  if (work?.best && !work.perfect) return 'done roundabout';
  return work?.solved ? 'done' : work ? 'begun' : '';
}
