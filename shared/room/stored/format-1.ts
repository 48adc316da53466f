// What the first release stored. It never changes.
import { z } from 'zod';
import {
  count,
  decimal,
  event,
  log,
  move,
  ms,
  player,
  position,
  role,
  roomKind,
  winBy,
} from '../core/stored-values.ts';

const size = { rods: count, disks: count, rule: z.enum(['classic', 'adjacent', 'cyclic']) };
const puzzle = z.object({ ...size, start: position, goal: count });
const settings = z.object({
  ...size,
  scramble: z.boolean(),
  winBy,
  timeLimitMs: ms.nullable(),
  puzzle: puzzle.optional(),
});
const script = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('bot'), strength: z.enum(['beginner', 'regular', 'expert']) }),
  z.object({ kind: z.literal('ghost'), puzzle, log }),
]);

const status = z.enum(['playing', 'finished', 'gave-up']);
const place = { rank: count, points: count };
const outage = z.object({ since: ms, graceUntil: ms });
const exploring = z.literal(true).optional();
const tries = { earlierMoves: count.optional(), beganMs: ms.optional(), best: count.optional() };
const round = { id: z.string(), puzzle, par: count, winBy, startsAt: ms, endsAt: ms.optional(), exploring };
const identity = { name: z.string(), role, tokenHash: z.string().optional(), script: script.optional() };

const plan = z.object({
  puzzle,
  method: z.string(),
  length: decimal,
  optimal: z.boolean(),
  script: z.string().optional(),
});
const playback = z.object({
  playing: z.boolean(),
  speed: z.number(),
  anchorMove: decimal,
  anchorAt: ms,
  anchorPosition: position,
  lesson: z.object({ language: z.string(), anchorStep: decimal }).optional(),
});

const member = z.object({
  id: player,
  ...identity,
  gaveRealName: z.literal(true).optional(),
  presence: z.object({ online: z.boolean(), since: ms }),
  device: z.string().optional(),
  ready: z.boolean(),
  score: count,
  votes: z.object({ cast: count, right: count }),
  lastRound: z.object({ id: z.string(), moves: count }).optional(),
  left: z.boolean(),
  removed: z.boolean().optional(),
});

const seat = z.object({ player, status, position, moves: count, log, result: z.object(place).optional(), ...tries });

export const snapshot = z.object({
  code: z.string(),
  kind: roomKind,
  version: count,
  hostId: player,
  locked: z.boolean(),
  settings,
  asksRealNames: z.boolean(),
  members: z.array(member),
  departed: z.array(member),
  joinCount: count,
  activity: z.discriminatedUnion('type', [
    z.object({ type: z.literal('lobby') }),
    z.object({
      type: z.literal('race'),
      ...round,
      stage: z.enum(['countdown', 'playing', 'results']),
      closedAt: ms.optional(),
      outage: outage.optional(),
      seats: z.array(seat),
      /** The seats of those who were removed. */
      benched: z.array(seat),
    }),
    z.object({
      type: z.literal('run'),
      plan,
      playback,
      vote: z.object({ number: count, ballots: z.record(player, move), answer: move.optional() }).optional(),
    }),
  ]),
  activityNumber: count,
  pausedAt: ms.optional(),
  shownId: player.optional(),
  roundCount: count,
  voteCount: count,
  markedVoteCount: count,
});

/** A move can also be a string, as it is today. A round's opening was never stored: it brought on a snapshot. */
export const storedEvent = z.discriminatedUnion('type', [
  event('joined', { player, ...identity, at: ms }),
  event('connected', { player, device: z.string().optional(), at: ms }),
  event('disconnected', { player, at: ms }),
  event('renamed', { player, name: z.string() }),
  event('role-set', { player, role }),
  event('ready-set', { player, ready: z.boolean() }),
  z.object({ type: z.literal(['left', 'removed', 'restored', 'real-name-given', 'unseated', 'gave-up']), player }),
  z.object({ type: z.literal(['lobby-opened', 'race-began', 'vote-closed']) }),
  event('host-set', { hostId: player }),
  event('lock-set', { locked: z.boolean() }),
  event('configured', { settings }),
  event('real-names-asked', { asked: z.boolean() }),
  event('board-shown', { shownId: player.optional() }),
  event('paused', { at: ms }),
  event('resumed', { afterMs: ms }),
  event('moved', { player, move, timeMs: ms, movesLeft: count }),
  event('seated', { player, timeMs: ms.optional() }),
  event('restarted', { player, timeMs: ms }),
  event('outage-noted', { outage }),
  event('end-set', { endsAt: ms }),
  event('race-ended', { at: ms, closedAt: ms, results: z.array(z.object({ player, ...place })) }),
  event('run-opened', { plan, playback }),
  event('playback-set', { playback }),
  event('vote-opened', { number: count }),
  event('voted', { player, move }),
  event('vote-revealed', { answer: move }),
]);

export const record = z.object({
  ...round,
  number: count,
  roomKind,
  closedAt: ms.optional(),
  players: z.array(
    z.object({
      id: player,
      name: z.string(),
      kind: z.string(),
      seat: z.object({
        status,
        moves: count,
        progress: z.number(),
        timeMs: ms.optional(),
        rank: count.optional(),
        points: count.optional(),
        movesLeft: count,
        position,
        log,
        ...tries,
      }),
    }),
  ),
});
