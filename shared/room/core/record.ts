// A round as it is filed for replays and reports. It never holds the room's code, or a real name.

import { z } from 'zod';
import { answer } from './answer.ts';
import { codeLanguage, count, log, ms, player, position, puzzle, roomKind, roundKind, winBy } from './stored-values.ts';

const seat = z.object({
  status: z.enum(['playing', 'finished', 'gave-up']),
  moves: count,
  start: position.optional(),
  par: count.optional(),
  progress: z.number().optional(),
  timeMs: ms.optional(),
  gaveUpMs: ms.optional(),
  rank: count.optional(),
  points: count.optional(),
  movesLeft: count,
  position,
  log,
  earlierMoves: count.optional(),
  beganMs: ms.optional(),
  best: count.optional(),
  tries: z
    .array(z.object({ log, beganMs: ms }))
    .readonly()
    .optional(),
});

const standing = z.object({
  playerId: player,
  name: z.string(),
  kind: z.literal('bot').optional(),
  points: count,
  rank: count,
  gained: count,
  awards: z
    .array(z.object({ kind: z.enum(['accurate', 'comeback', 'fastest', 'flawless']), value: z.number() }))
    .readonly()
    .optional(),
});

const match = z.object({
  number: count,
  rounds: count,
  played: z.array(z.object({ id: z.string(), kind: roundKind })).readonly(),
  standings: z.array(standing).readonly(),
});

/** It only adds to the first format's, so that older nodes of a cluster can serve its replay. */
export const roundRecord = z.object({
  id: z.string(),
  number: count,
  roomKind,
  activity: z.enum(['race', 'explore']),
  /** Only for replays, which have had it since the first release. */
  exploring: z.literal(true).optional(),
  puzzle,
  par: count,
  winBy,
  /** When it really began. Pauses move `startsAt` on. */
  beganAt: ms,
  startsAt: ms,
  endsAt: ms.optional(),
  closedAt: ms.optional(),
  timeLimitMs: ms.nullable(),
  lastCallMs: ms.optional(),
  /** Its number among an assignment's tasks. Each try is then an entry of its own in `players`. */
  task: count.optional(),
  /** The task was the blanks, in this language. */
  blanks: codeLanguage.optional(),
  /** As it stood after this round. */
  match: match.optional(),
  players: z.array(
    z.object({
      id: player,
      name: z.string(),
      kind: z.enum(['person', 'bot', 'ghost']),
      seat,
      answer: answer.optional(),
      tryCount: count.default(1),
    }),
  ),
});

export type RoundRecord = z.infer<typeof roundRecord>;

/** A new round for the results. With a `part`, which numbers it, its players are added to a round that is there already. */
export interface Filing {
  readonly record: RoundRecord;
  readonly part?: number;
}
