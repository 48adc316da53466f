import { z } from 'zod';
import { LIMITS } from '../../../limits.ts';
import { type Random, randomId } from '../../../random.ts';
import { MOVE_REFUSALS, RefusalError } from '../../../refusals.ts';
import { prepareSolver } from '../../../solver/solver-for.ts';
import { answerKey, judgeAnswer } from '../../../textbook/blanks.ts';
import { GUESSES, hasReached, PATTERN_DISKS, PATTERN_STAGES } from '../../../view/assignment.ts';
import { featureOf } from '../../../view/features.ts';
import { DEFAULT_SETTINGS } from '../../../view/state.ts';
import { type ActivityDefinition, decideOpen } from '../../core/activity.ts';
import { answer as sentAnswer } from '../../core/answer.ts';
import {
  anyMember,
  anyoneInClass,
  byKeyAlone,
  type Context,
  defineCommand,
  host,
  opens,
  sameActivity,
  teacher,
} from '../../core/command.ts';
import type { AnyEvent } from '../../core/events.ts';
import { hasFeature, type Room } from '../../core/room.ts';
import { changedSettings, checkedPuzzle, sentPuzzle, sentSettings } from '../../core/settings.ts';
import { codeLanguage } from '../../core/stored-values.ts';
import { chooseTask } from '../../round/commands.ts';
import {
  Assignment,
  type AssignmentEvent,
  assignmentEvent,
  CLOSED,
  type StoredAssignment,
  storedAssignment,
} from './assignment.ts';
import type { Pattern } from './pattern.ts';
import type { AssignedTask, StoredAssignedTask } from './task.ts';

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

type SentTask = z.infer<typeof sentTask>;

const assign = defineCommand({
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

const findPattern = defineCommand({
  schema: z.object({ type: z.literal('find-pattern') }),
  from: teacher('start Find the pattern'),
  repeat: opens('assignment'),
  decide(_, context): AnyEvent[] {
    const towers = Array.from({ length: PATTERN_DISKS }, (_, index) => ({ disks: index + 1 }));
    const tasks = towers.map((puzzle): SentTask => ({ puzzle, winBy: 'moves' }));
    return decideAssign(tasks, context, { pattern: { stage: 'table', pupils: [] } });
  },
});

function decideAssign(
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

function assignmentIn({ activity }: Room): Assignment {
  if (activity instanceof Assignment) return activity;
  throw new RefusalError('no-round', 'No tasks have been set.');
}

const setClosing = defineCommand({
  schema: z.object({ type: z.literal('set-closing'), closesAt: sentClosing }),
  from: host('change the closing time'),
  repeat: sameActivity,
  decide: ({ closesAt }, context): AssignmentEvent[] =>
    (closesAt ?? undefined) === assignmentIn(context.room).closesAt
      ? []
      : [{ type: 'closing-set', closesAt: checkedClosing(closesAt, context) }],
});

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

/** Once they are right, nothing more counts. */
function unsolvedBlanks({ room, sender, now }: Context): { index: number; task: AssignedTask } | undefined {
  const assignment = assignmentIn(room);
  const index = assignment.tasks.findIndex(({ terms }) => terms.blanks);
  const task = assignment.tasks[index];
  if (!task || sender.role === 'teacher') throw new RefusalError('not-allowed', 'You have no blanks to fill in.');
  if (task.writtenBy(sender.id)?.isRight) return undefined;
  if (assignment.isClosed(now)) throw CLOSED;
  return { index, task };
}

const tryBlanks = defineCommand({
  schema: z.object({ type: z.literal('try-blanks'), answer: sentAnswer }),
  from: anyoneInClass,
  repeat: sameActivity,
  decide({ answer }, context): AssignmentEvent[] {
    const { id: player } = context.sender;
    const { index, task } = unsolvedBlanks(context) ?? {};
    const before = task?.writtenBy(player);
    if (!task || index === undefined || (before && answerKey(before.answer) === answerKey(answer))) return [];
    const isRight = judgeAnswer(answer).mistake === null;
    // Past the limit a wrong answer is not kept, but the right one still counts.
    if (!isRight && task.triesOf(player) >= LIMITS.triesPerTask) return [];
    return [{ type: 'blanks-tried', player, task: index, written: { answer, isRight } }];
  },
});

const takeHint = defineCommand({
  schema: z.object({ type: z.literal('take-hint') }),
  from: anyoneInClass,
  repeat: byKeyAlone,
  decide: (_, context): AssignmentEvent[] =>
    unsolvedBlanks(context) ? [{ type: 'hint-taken', player: context.sender.id }] : [],
});

function patternIn(room: Room): Pattern {
  const { pattern } = assignmentIn(room);
  if (!pattern) throw new RefusalError('no-round', 'The class is not finding the pattern.');
  return pattern;
}

const answer = defineCommand({
  schema: z.object({
    type: z.literal('answer'),
    answers: z
      .strictObject({
        marked: z.int().min(1),
        prediction: z.int().min(1).max(LIMITS.maxPrediction),
        guess: z.enum(GUESSES),
      })
      .partial(),
  }),
  from: anyoneInClass,
  repeat: sameActivity,
  decide({ answers }, { room, sender }): AssignmentEvent[] {
    const pattern = patternIn(room);
    if (sender.role === 'teacher') throw new RefusalError('no-seat', 'A teacher has no seat.');
    const { prediction, guess } = pattern.workOf(sender.id).answers ?? {};
    const isTested = assignmentIn(room).tasks.at(-1)?.triesOf(sender.id);
    if (isTested && prediction !== undefined && (answers.prediction ?? prediction) !== prediction) {
      throw new RefusalError('not-allowed', 'A prediction stands once its test has begun.');
    }
    if (hasReached(pattern, 'guesses') && (answers.guess ?? guess) !== guess) {
      throw new RefusalError('no-vote', 'The guesses have been shown.');
    }
    return [{ type: 'answered', player: sender.id, answers }];
  },
});

const setStage = defineCommand({
  schema: z.object({ type: z.literal('set-stage'), stage: z.enum(PATTERN_STAGES) }),
  from: teacher('move the class on'),
  repeat: sameActivity,
  decide: ({ stage }, { room }): AssignmentEvent[] =>
    stage === patternIn(room).stage ? [] : [{ type: 'stage-set', stage }],
});

export const assignment = {
  name: 'assignment',
  stored: storedAssignment.transform((stored) => new Assignment(stored)),
  events: assignmentEvent,
  commands: [assign, findPattern, setClosing, begin, tryBlanks, takeHint, answer, setStage],
} as const satisfies ActivityDefinition;
