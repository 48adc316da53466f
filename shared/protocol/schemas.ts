// Shapes only. Whether a well-formed request makes sense is for the room to say, in better words.
import { z } from 'zod';
import { RULES } from '../puzzle/puzzle.ts';
import { RefusalError } from '../refusals.ts';
import type { Command } from '../room/commands.ts';
import { BOT_STRENGTHS } from '../room/state.ts';
import { METHODS } from '../solver/solver.ts';
import { LESSON_LANGUAGES } from '../solver/trace.ts';
import type { CreateRoomRequest, Handshake } from './messages.ts';

const token = z.string().regex(/^[\w-]{16,128}$/, 'expected 16 to 128 letters, digits, dashes or underscores');
const winBy = z.enum(['time', 'moves']);
const timeLimitMs = z.int().nullable();
const during = z.int().optional();
const key = z.string().max(64).optional();
const language = z.enum(LESSON_LANGUAGES).optional();
const count = z.union([z.string().max(64), z.int().transform(String)]).optional();
const size = { disks: z.number(), rods: z.number().optional(), rule: z.enum(RULES).optional() };
const puzzle = z.object({ ...size, start: z.array(z.number()).optional(), goal: z.number().optional() });

export const handshakeSchema: z.ZodType<Handshake> = z.object({
  protocol: z.int(),
  code: z.string(),
  token: token.optional(),
  seatIfNew: z.boolean().optional(),
  name: z.string().optional(),
  device: key,
  resume: z.boolean().optional(),
  remote: z.boolean().optional(),
});

const unkeyedCommand = z.discriminatedUnion('type', [
  z.object({ type: z.literal('replace-token'), token }),
  z.object({ type: z.literal('rename'), name: z.string() }),
  z.object({ type: z.literal('set-watching'), watching: z.boolean() }),
  z.object({ type: z.literal('set-locked'), locked: z.boolean() }),
  z.object({ type: z.literal(['remove', 'restore']), playerId: z.string() }),
  z.object({ type: z.literal('rename-player'), playerId: z.string(), name: z.string().optional() }),
  z.object({ type: z.literal('add-bot'), strength: z.enum(BOT_STRENGTHS) }),
  z.object({ type: z.literal('add-ghost'), roundId: z.string(), playerId: z.string() }),
  z.object({ type: z.literal('set-paused'), paused: z.boolean() }),
  z.object({ type: z.literal('ask-real-names'), ask: z.boolean() }),
  z.object({ type: z.literal('give-real-name'), name: z.string() }),
  z.object({ type: z.literal('show-board'), during, playerId: z.string().nullable() }),
  z.object({ type: z.literal(['open-vote', 'reveal-vote', 'close-vote']), number: z.int().optional() }),
  z.object({ type: z.literal('vote'), number: z.int().optional(), move: z.tuple([z.int(), z.int()]) }),
  z.object({ type: z.literal('explore'), during, puzzle: puzzle.optional() }),
  z.object({ type: z.literal('restart'), during, afterMove: z.int().optional() }),
  z.object({ type: z.literal(['take-hosting', 'leave']) }),
  z.object({
    type: z.literal('configure'),
    settings: z.strictObject({ ...size, scramble: z.boolean(), winBy, timeLimitMs }).partial(),
  }),
  z.object({
    type: z.literal('start'),
    during,
    puzzle: puzzle.optional(),
    winBy: winBy.optional(),
    timeLimitMs: timeLimitMs.optional(),
  }),
  z.object({
    type: z.literal('present'),
    during,
    puzzle,
    method: z.enum(METHODS).optional(),
    lesson: language,
    script: z
      .string()
      .regex(/^[A-J]{2}( [A-J]{2})*$/, 'expected moves such as AC AB CB')
      .optional(),
  }),
  z.object({
    type: z.literal('playback'),
    during,
    playing: z.boolean().optional(),
    speed: z.number().optional(),
    seek: count,
    step: count,
    language,
  }),
  z.object({ type: z.literal('set-ready'), during, ready: z.boolean() }),
  z.object({ type: z.literal(['give-up', 'end', 'to-lobby']), during }),
]);

export const commandSchema: z.ZodType<Command> = z.intersection(unkeyedCommand, z.object({ key }));

export const createRoomSchema: z.ZodType<CreateRoomRequest> = z.object({
  kind: z.enum(['race', 'class']).default('race'),
  name: z.string().optional(),
  token: token.optional(),
});

/** Refuses what does not fit, naming the first field at fault. */
export function parseMessage<Message>(schema: z.ZodType<Message>, sent: unknown, subject: string): Message {
  const result = schema.safeParse(sent);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = issue?.path.length ? ` at ${issue.path.join('.')}` : '';
  throw new RefusalError('malformed', `The ${subject} is malformed${field}. ${issue?.message}.`);
}
