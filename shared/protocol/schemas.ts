// The shapes of what clients send, but for commands, which each have their own.
import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { RefusalError } from '../refusals.ts';
import type { CreateRoomRequest, Handshake, LogsRequest } from './messages.ts';

export const sentToken = z
  .string()
  .regex(/^[\w-]{16,128}$/, 'expected 16 to 128 letters, digits, dashes or underscores');
export const sentKey = z.string().max(64).optional();

export const handshakeSchema: z.ZodType<Handshake> = z.object({
  protocol: z.int(),
  code: z.string(),
  token: sentToken.optional(),
  seatIfNew: z.boolean().optional(),
  name: z.string().optional(),
  device: sentKey,
  resume: z.boolean().optional(),
  remote: z.boolean().optional(),
  supports: z.array(z.string()).optional(),
  parts: z.boolean().optional(),
});

export const logsSchema: z.ZodType<LogsRequest> = z.object({
  during: z.int(),
  players: z.array(z.string()).max(LIMITS.logsPerRequest),
});

export const createRoomSchema: z.ZodType<CreateRoomRequest> = z.object({
  kind: z.enum(['race', 'class']).default('race'),
  name: z.string().optional(),
  language: z.string().max(35).optional(),
  token: sentToken.optional(),
});

/** Refuses what does not fit, naming the first field at fault. */
export function parseMessage<Message>(schema: z.ZodType<Message>, sent: unknown, subject: string): Message {
  const result = schema.safeParse(sent);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.length ? ` at ${issue.path.join('.')}` : '';
  throw new RefusalError('malformed', `The ${subject} is malformed${field}. ${issue?.message}.`);
}
