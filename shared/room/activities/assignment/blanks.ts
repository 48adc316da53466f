// The blanks as a task. Each answer is a try, with no clock and no moves.
import type { RoundRecord } from '../../core/record.ts';
import type { Member } from '../../core/room.ts';
import type { AssignedTask } from './task.ts';

/** The player's latest answer, as it is filed. */
export function entryOfAnswer(task: AssignedTask, { id, name }: Member): RoundRecord['players'][number] {
  const { answer, isRight } = task.writtenBy(id) ?? {};
  const { puzzle, par } = task.terms.task;
  const status = isRight ? 'finished' : 'playing';
  const seat = { status, moves: 0, movesLeft: isRight ? 0 : par, position: puzzle.start, log: '' } as const;
  return { id, name, kind: 'person', seat, answer, tryCount: task.triesOf(id) };
}
