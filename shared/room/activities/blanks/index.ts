import { z } from 'zod';
import { LIMITS } from '../../../limits.ts';
import { RefusalError } from '../../../refusals.ts';
import { differentAnswers } from '../../../view/blanks.ts';
import { type ActivityDefinition, decideOpen } from '../../core/activity.ts';
import { answer, type HasBlanks, hasBlanks } from '../../core/answer.ts';
import {
  anyoneInClass,
  byKeyAlone,
  type Context,
  defineCommand,
  opens,
  sameActivity,
  teacher,
} from '../../core/command.ts';
import type { Room } from '../../core/room.ts';
import { codeLanguage } from '../../core/stored-values.ts';
import { Blanks, type BlanksEvent, blanksEvent, type StoredBlanks, storedBlanks } from './blanks.ts';

const NO_BLANKS = new RefusalError('no-round', 'The blanks have not been handed out.');

function blanksIn({ activity }: Room): Blanks {
  if (activity instanceof Blanks) return activity;
  throw NO_BLANKS;
}

/** They may also be a task of an assignment. */
function blanksToFill({ room: { activity }, sender }: Context): HasBlanks {
  if (!hasBlanks(activity)) throw NO_BLANKS;
  if (sender.role === 'teacher') throw new RefusalError('not-allowed', 'The teacher has no blanks to fill in.');
  return activity;
}

const handOut = defineCommand({
  schema: z.object({ type: z.literal('hand-out-blanks'), language: codeLanguage.default('pseudocode') }),
  from: teacher('hand out the blanks'),
  repeat: opens('blanks'),
  decide: ({ language }, { room, now }) =>
    decideOpen(room, { type: 'blanks', language, written: [] } satisfies StoredBlanks, now),
});

const submit = defineCommand({
  schema: z.object({ type: z.literal('submit-blanks'), answer }),
  from: anyoneInClass,
  repeat: sameActivity,
  decide: ({ answer }, context) => blanksToFill(context).decideAnswer(context.sender.id, answer, context.now),
});

const countHint = defineCommand({
  schema: z.object({ type: z.literal('count-hint') }),
  from: anyoneInClass,
  repeat: byKeyAlone,
  decide: (_, context) => blanksToFill(context).decideHint(context.sender.id, context.now),
});

const showAnswers = defineCommand({
  schema: z.object({ type: z.literal('show-answers'), shown: z.boolean() }),
  from: teacher("run everyone's answers"),
  repeat: sameActivity,
  decide({ shown }, { room, now }): BlanksEvent[] {
    const all = differentAnswers(blanksIn(room).writtenIn(room));
    const answers = all.slice(0, LIMITS.answersShown);
    return [
      { type: 'answers-shown', wall: shown ? { at: now, answers, more: all.length - answers.length } : undefined },
    ];
  },
});

const openAnswer = defineCommand({
  schema: z.object({
    type: z.literal('open-answer'),
    answer: answer.nullable(),
    step: z.int().nonnegative().optional(),
    playing: z.boolean().default(false),
  }),
  from: teacher('open an answer'),
  repeat: sameActivity,
  decide({ answer, step, playing }, { room, now }): BlanksEvent[] {
    if (!blanksIn(room).shown.opened && !answer) return [];
    return [{ type: 'answer-opened', opened: answer ? { answer, step, playing, at: now } : undefined }];
  },
});

export const blanks = {
  name: 'blanks',
  stored: storedBlanks.transform((stored) => new Blanks(stored)),
  events: blanksEvent,
  commands: [handOut, submit, countHint, showAnswers, openAnswer],
} as const satisfies ActivityDefinition;
