// Setting tasks, and their closing time.
import { z } from 'zod';
import { LIMITS } from '../../../limits.ts';
import { type Random, randomId } from '../../../random.ts';
import { RefusalError } from '../../../refusals.ts';
import { prepareSolver } from '../../../solver/solver-for.ts';
import { DEFAULT_SETTINGS } from '../../../view/state.ts';
import { decideOpen } from '../../core/activity.ts';
import { type Context, defineCommand, host, opens, sameActivity } from '../../core/command.ts';
import type { AnyEvent } from '../../core/events.ts';
import { changedSettings, checkedPuzzle, sentPuzzle, sentSettings } from '../../core/settings.ts';
import { codeLanguage } from '../../core/stored-values.ts';
import { chooseTask } from '../../round/commands.ts';
import { type AssignmentEvent, assignmentIn, type StoredAssignment } from './assignment.ts';
import type { StoredAssignedTask } from './task.ts';

const sentTask = z
  .object({
    puzzle: sentPuzzle.optional(),
    /** In place of a puzzle: the size of a scramble that the server deals. */
    scramble: sentSettings.pick({ disks: true, rods: true, rule: true, shape: true }).optional(),
    /** Or the language of the blanks. */
    blanks: codeLanguage.optional(),
    winBy: z.enum(['time', 'moves']).optional(),
  })
  .refine(
    ({ puzzle, scramble, blanks }) => [puzzle, scramble, blanks].filter(Boolean).length === 1,
    'a task needs one of puzzle, scramble and blanks',
  );
const sentClosing = z.number().nullish();

export type SentTask = z.infer<typeof sentTask>;

export const assign = defineCommand({
  schema: z.object({
    type: z.literal('assign'),
    tasks: z.array(sentTask).min(1).max(LIMITS.tasksPerAssignment),
    closesAt: sentClosing,
  }),
  from: host('set tasks'),
  repeat: opens('assignment'),
  async prepare({ tasks }): Promise<void> {
    for (const { puzzle, scramble } of tasks) {
      await prepareSolver(checkedPuzzle(puzzle ?? changedSettings(DEFAULT_SETTINGS, scramble ?? {})));
    }
  },
  decide: ({ tasks, closesAt }, context) =>
    decideAssign(tasks, context, { closesAt: checkedClosing(closesAt, context) }),
});

export function decideAssign(
  sent: readonly SentTask[],
  { room, now, random }: Context,
  terms: Pick<StoredAssignment, 'closesAt' | 'pattern'>,
): AnyEvent[] {
  if (sent.filter(({ blanks }) => blanks).length > Number(room.policy.hasTeacher)) {
    throw new RefusalError('not-allowed', 'The blanks can be set once in an assignment, and only in a class.');
  }
  const tasks = sent.map((task) => newTask(task, random));
  const stored: StoredAssignment = {
    type: 'assignment',
    id: randomId(random),
    setAt: now,
    tasks,
    current: [],
    ...terms,
  };
  return [...decideOpen(room, stored, now), { type: 'tasks-set' } satisfies AssignmentEvent];
}

function newTask({ puzzle, scramble, blanks, winBy = 'time' }: SentTask, random: Random): StoredAssignedTask {
  const task = chooseTask(blanks ? { disks: 3 } : puzzle, { ...DEFAULT_SETTINGS, ...scramble, scramble: true }, random);
  return {
    id: randomId(random),
    task,
    winBy,
    blanks,
    isDealt: scramble !== undefined,
    parts: 0,
    results: [],
    seats: [],
  };
}

function checkedClosing(closesAt: number | null | undefined, { now }: Context): number | undefined {
  if (closesAt === null || closesAt === undefined) return undefined;
  if (closesAt > now && closesAt < now + LIMITS.maxClosingMs) return closesAt;
  throw new RefusalError('invalid-time-limit', 'closesAt must be in the next ten years, in milliseconds since 1970.', {
    cause: 'closing',
  });
}

export const setClosing = defineCommand({
  schema: z.object({ type: z.literal('set-closing'), closesAt: sentClosing }),
  from: host('change the closing time'),
  repeat: sameActivity,
  decide: ({ closesAt }, context): AssignmentEvent[] =>
    (closesAt ?? undefined) === assignmentIn(context.room).closesAt
      ? []
      : [{ type: 'closing-set', closesAt: checkedClosing(closesAt, context) }],
});
