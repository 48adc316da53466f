// A command that names its vote by number cannot act on another. Without a number, it is for the present or next one.
import { z } from 'zod';
import type { Move } from '../../../puzzle/puzzle.ts';
import { moveBetween, requireLegal } from '../../../puzzle/rules.ts';
import { MOVE_REFUSALS, RefusalError } from '../../../refusals.ts';
import { runTimeline } from '../../../view/run-clock.ts';
import { roomNow } from '../../../view/state.ts';
import { nextCall, towerOf } from '../../../view/vote.ts';
import { anyoneInClass, defineCommand, statesOutcome, teacher } from '../../core/command.ts';
import type { RoomEvent } from '../../core/events.ts';
import { decidePause, type Room } from '../../core/room.ts';
import { type PlaybackChange, Run, type RunEvent } from './run.ts';
import { type Answer, sameAnswer, type Vote } from './vote.ts';

const NO_VOTE = new RefusalError('no-vote', 'That vote is over, or has not begun.');
const move: z.ZodType<Move, Move> = z.tuple([z.int(), z.int()]);
const number = z.int().optional();

function lessonIn({ activity }: Room): Run {
  if (activity instanceof Run && activity.playback.mode.name === 'lesson') return activity;
  throw new RefusalError('no-run', 'A vote needs a lesson to be under way.');
}

function voteIn(room: Room, number: number | undefined): Vote | undefined {
  const { vote } = lessonIn(room);
  return number === undefined || number === vote?.number ? vote : undefined;
}

function callAfter({ plan }: Run, { mode }: Run['playback']): NonNullable<ReturnType<typeof nextCall>> {
  const next = mode.name === 'lesson' && nextCall(plan, BigInt(mode.anchorStep));
  if (next) return next;
  throw new RefusalError('no-vote', 'There is no next call to ask for.', { cause: 'no-call' });
}

/** Where the lesson stands once the answer to its vote has been played. */
function pastVote(run: Run): PlaybackChange {
  const { vote, playback } = run;
  if (vote?.caller) return { step: String(callAfter(run, playback).call.calledAt) };
  return vote ? { seek: String(BigInt(playback.anchorMove) + 1n) } : {};
}

function rightAnswer(run: Run): Answer {
  const { plan, playback, tower, vote } = run;
  if (!vote?.caller)
    return moveBetween(tower.position, runTimeline(plan).positionAt(BigInt(playback.anchorMove) + 1n)).move;
  const { source, destination, number } = callAfter(run, playback).call;
  return [source, destination, number];
}

const openVote = defineCommand({
  schema: z.object({ type: z.literal('open-vote'), number, ask: z.enum(['move', 'call']).optional() }),
  from: teacher('call a vote'),
  repeat: statesOutcome,
  decide({ number, ask }, { room, now }): (RunEvent | RoomEvent)[] {
    const run = lessonIn(room);
    if ((number !== undefined && number <= room.voteCount) || run.vote?.isOpen) return [];
    const haltAt = (place: PlaybackChange): ReturnType<Run['decidePlayback']> =>
      run.decidePlayback({ playing: false, ...place }, roomNow(room, now));
    const halt = haltAt(pastVote(run));
    if (halt.playback.anchorMove === run.plan.length) {
      throw new RefusalError('no-vote', 'The puzzle is solved, so there is no next move. Step back first.', {
        cause: 'solved',
      });
    }
    const next = ask === 'call' ? callAfter(run, halt.playback) : undefined;
    return [
      // The lesson goes on to just before the call, so that the board is the one that its caller sees.
      next ? haltAt({ step: String(next.call.calledAt - 1n) }) : halt,
      { type: 'vote-opened', number: room.voteCount + 1, caller: next && towerOf(next.caller) },
      ...decidePause(room, false, now),
    ];
  },
});

const showSplit = defineCommand({
  schema: z.object({ type: z.literal('show-split'), number }),
  from: teacher('show how the class voted'),
  repeat: statesOutcome,
  decide({ number }, { room }): RunEvent[] {
    const vote = voteIn(room, number);
    if (!vote && number === undefined) throw NO_VOTE;
    return vote?.isOpen && !vote.wasSplitShown ? [{ type: 'split-shown' }] : [];
  },
});

const voteAgain = defineCommand({
  schema: z.object({ type: z.literal('vote-again'), number }),
  from: teacher('ask the class again'),
  repeat: statesOutcome,
  decide({ number }, { room, now }): (RunEvent | RoomEvent)[] {
    const vote = voteIn(room, number);
    if (!vote && number === undefined) throw NO_VOTE;
    return vote?.isTalking ? [{ type: 'vote-reopened' }, ...decidePause(room, false, now)] : [];
  },
});

const revealVote = defineCommand({
  schema: z.object({ type: z.literal('reveal-vote'), number }),
  from: teacher('reveal a vote'),
  repeat: statesOutcome,
  decide({ number }, { room }): RunEvent[] {
    const vote = voteIn(room, number);
    if (!vote && number === undefined) throw NO_VOTE;
    return vote?.isOpen ? [{ type: 'vote-revealed', answer: rightAnswer(lessonIn(room)) }] : [];
  },
});

const closeVote = defineCommand({
  schema: z.object({ type: z.literal('close-vote'), number }),
  from: teacher('close a vote'),
  repeat: statesOutcome,
  decide: ({ number }, { room }): RunEvent[] => (voteIn(room, number) ? [{ type: 'vote-closed' }] : []),
});

const castVote = defineCommand({
  schema: z.object({ type: z.literal('vote'), number, move, disks: z.int().optional() }),
  from: anyoneInClass,
  repeat: statesOutcome,
  decide({ number, move, disks }, { room, sender }): RunEvent[] {
    const vote = voteIn(room, number);
    const answer: Answer = disks === undefined ? move : [...move, disks];
    if (sameAnswer(answer, vote?.ballotOf(sender.id))) return [];
    if (!vote?.isOpen || vote.isTalking) throw NO_VOTE;
    if (sender.role === 'teacher') throw new RefusalError('not-allowed', 'The teacher has no vote.');
    if (room.pausedAt !== undefined) throw RefusalError.from(MOVE_REFUSALS.paused);
    const { puzzle, tower } = lessonIn(room);
    if (vote.caller) requireCall(move, disks, puzzle.rods, vote.caller.disks);
    else if (disks === undefined) requireLegal(puzzle, tower.position, move);
    else throw new RefusalError('no-vote', 'This vote asks for a move, so an answer has no disks.');
    return [{ type: 'voted', player: sender.id, move: answer }];
  },
});

function requireCall([from, to]: Move, disks: number | undefined, rods: number, most: number): void {
  const isBetweenRods = from !== to && [from, to].every((rod) => rod >= 0 && rod < rods);
  if (isBetweenRods && disks !== undefined && disks >= 1 && disks <= most) return;
  throw new RefusalError('no-vote', `This vote asks for a call: two different rods, and from 1 to ${most} disks.`);
}

export const VOTE_COMMANDS = [openVote, showSplit, voteAgain, revealVote, closeVote, castVote] as const;
