// Starting Find the pattern, answering its questions, and moving the class on.
import { z } from 'zod';
import { LIMITS } from '../../../limits.ts';
import { RefusalError } from '../../../refusals.ts';
import { GUESSES, hasReached, PATTERN_DISKS, PATTERN_STAGES } from '../../../view/assignment.ts';
import { anyoneInClass, defineCommand, opens, sameActivity, teacher } from '../../core/command.ts';
import type { AnyEvent } from '../../core/events.ts';
import type { Room } from '../../core/room.ts';
import { decideAssign, type SentTask } from './assign.ts';
import { type AssignmentEvent, assignmentIn } from './assignment.ts';
import type { Pattern } from './pattern.ts';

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

export const PATTERN_COMMANDS = [findPattern, answer, setStage] as const;
