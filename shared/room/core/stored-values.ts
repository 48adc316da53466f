// The values that stored records are made of. They are spelt out, so that a change to a live type cannot change them.
import { z } from 'zod';

export const player = z.string();
export const count = z.int().nonnegative();
/** An instant, or a time since one. */
export const ms = z.number();
export const decimal = z.string().regex(/^\d+$/);
export const move = z.tuple([count, count]).readonly();
export const position = z.array(count).readonly();
export const log = z.string().regex(/^[A-J\d: ]*$/);
export const roomKind = z.enum(['race', 'class']);
export const role = z.enum(['racer', 'watcher', 'teacher']);
/** A language that this release does not have is English to it. */
export const language = z.string();
export const codeLanguage = z.enum(['pseudocode', 'python', 'java', 'javascript']);
export const roundKind = z.enum(['tower', 'scramble', 'fewest', 'sprint', 'four-rods', 'shape']);
export const winBy = z.enum(['time', 'moves']);

const size = { rods: count, disks: count, rule: z.enum(['classic', 'adjacent', 'cyclic']) };
export const puzzle = z.object({ ...size, start: position, goal: count, target: position.optional() });
export const settings = z.object({
  ...size,
  scramble: z.boolean(),
  shape: z.boolean().optional(),
  winBy,
  timeLimitMs: ms.nullable(),
  puzzle: puzzle.optional(),
});
/** The names that a client listed in `supports`. */
export const features = z.array(z.string()).readonly();

export const script = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('bot'), strength: z.enum(['beginner', 'regular', 'expert']) }),
  z.object({ kind: z.literal('ghost'), puzzle, log }),
]);

/** The schema of one kind of event. */
export function event<const Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Fields> {
  return z.object({ type: z.literal(type), ...fields });
}
