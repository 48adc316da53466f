import { z } from 'zod';
import { LIMITS } from '../../../limits.ts';
import { MOVE_REFUSALS, RefusalError } from '../../../refusals.ts';
import { featureOf } from '../../../view/features.ts';
import type { ActivityDefinition } from '../../core/activity.ts';
import { anyMember, defineCommand, sameActivity } from '../../core/command.ts';
import { hasFeature } from '../../core/room.ts';
import { assign, setClosing } from './assign.ts';
import {
  Assignment,
  type AssignmentEvent,
  assignmentEvent,
  assignmentIn,
  CLOSED,
  storedAssignment,
} from './assignment.ts';
import { PATTERN_COMMANDS } from './pattern-commands.ts';

const begin = defineCommand({
  schema: z.object({ type: z.literal('begin'), task: z.int() }),
  from: anyMember,
  repeat: sameActivity,
  decide({ task: index }, { room, sender, now }): AssignmentEvent[] {
    const assignment = assignmentIn(room);
    const { tasks } = assignment;
    const task = tasks[index];
    if (!task)
      throw new RefusalError('no-such-round', `There is no task ${index}. They count from 0 to ${tasks.length - 1}.`);
    if (sender.role === 'teacher') throw new RefusalError('no-seat', 'A teacher has no seat.');
    if (task.terms.blanks)
      throw new RefusalError('not-allowed', 'That task is the blanks, which are answered and not begun.');
    const lacking = [assignment.feature, featureOf(task.terms.task.puzzle)].find(
      (needed) => !hasFeature(sender, needed),
    );
    if (lacking) throw new RefusalError('not-allowed', `That task needs a client that supports "${lacking}".`);
    if (assignment.isClosed(now)) throw CLOSED;
    if (assignment.isPlaying(sender.id, index)) return [];
    if (room.pausedAt !== undefined) throw RefusalError.from(MOVE_REFUSALS.paused);
    const most = room.policy.ranksTasks ? 1 : LIMITS.triesPerTask;
    if (!task.isOpenFor(sender.id) && task.triesOf(sender.id) >= most) {
      const message = most === 1 ? 'Among friends, each task is played once.' : `A task allows ${most} tries.`;
      throw new RefusalError('not-allowed', message, { cause: 'tries', most });
    }
    return [{ type: 'task-begun', player: sender.id, task: index, at: now }];
  },
});

export const assignment = {
  name: 'assignment',
  stored: storedAssignment.transform((stored) => new Assignment(stored)),
  events: assignmentEvent,
  commands: [assign, setClosing, begin, ...PATTERN_COMMANDS],
} as const satisfies ActivityDefinition;
