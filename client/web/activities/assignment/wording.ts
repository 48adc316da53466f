import { t } from '@lingui/core/macro';
import type { TaskWork } from '../../../../shared/view/assignment.ts';
import type { TaskState } from '../../../sdk/index.ts';
import { formatTime, LANGUAGE } from '../../language/format.ts';
import { countMoves, describeSize } from '../../room/wording.ts';

export function describeTask(task: TaskState): string {
  if (task.kind === 'blanks') return t`Write the recursion`;
  const size = describeSize(task);
  if (task.kind === 'tower') return t`A tower of ${size}`;
  return task.kind === 'shape' ? t`A shape of ${size}` : t`A scramble of ${size}`;
}

export function describeWork(work: TaskWork | null | undefined): string {
  if (!work) return t`Not begun`;
  if (!work.best && work.solved) return t`Solved`;
  if (!work.best) return work.open ? t`Under way` : t`Not solved yet`;
  const [moves, time] = [countMoves(work.best.moves), formatTime(work.best.timeMs)];
  return work.perfect ? t`Perfect: ${moves}, ${time}` : t`Solved: ${moves}, ${time}`;
}

/** In the reader's own time zone, which it names. */
export function describeClosing(closesAt: number, isClosed: boolean): string {
  const date = new Date(closesAt);
  const when = date.toLocaleString(LANGUAGE, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    year: date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
  return isClosed ? t`Closed on ${when}. What was done in time is kept.` : t`Due by ${when}`;
}
