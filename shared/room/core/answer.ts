// An answer to the blanks, as it is sent and stored. It is spelt out, so that a change to a live type cannot change it.
import { z } from 'zod';
import type { Answer, AnswerMistake } from '../../textbook/blanks.ts';
import type { Activity } from './activity.ts';
import type { AnyEvent } from './events.ts';

const role = z.enum(['source', 'spare', 'destination']);
const rods = { source: role, spare: role, destination: role };
const move = z.object({ from: role, to: role });
const call = z.object({ size: z.enum(['n - 1', 'n', 'n - 2', 'n + 1', '1']), ...rods });

export const answer: z.ZodType<Answer, Answer> = z.object({
  'outer-call': z.object(rods),
  'base-case': z.object({ at: z.int().min(0).max(2), move: move.nullable() }),
  'first-call': call,
  move,
  'second-call': call,
  order: z
    .array(z.enum(['first-call', 'move', 'second-call']))
    .length(3)
    .refine((lines) => new Set(lines).size === 3, 'It must list each line once.')
    .readonly(),
});

/** Null for a right answer. */
export const answerMistake: z.ZodType<AnswerMistake | null> = z
  .object({
    where: z.enum(['outer-call', 'base-case', 'first-call', 'move', 'second-call']),
    code: z.enum([
      ...(['rods', 'size', 'not-smaller', 'order', 'missing', 'extra'] as const),
      ...(['no-disk', 'no-base-case', 'endless-loop', 'exception'] as const),
    ]),
  })
  .nullable();

/** An activity in which pupils fill in the blanks. Once someone is right, nothing more of theirs counts. */
export interface HasBlanks extends Activity {
  decideAnswer(player: string, answer: Answer, now: number): AnyEvent[];
  decideHint(player: string, now: number): AnyEvent[];
}

export function hasBlanks(activity: Activity): activity is HasBlanks {
  return 'decideAnswer' in activity;
}
