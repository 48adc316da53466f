// A command that names its vote by number cannot act on another. Without a number, it is for the present or next one.
import { z } from 'zod';
import { type Move, sameMove } from '../../../puzzle/puzzle.ts';
import { moveBetween, requireLegal } from '../../../puzzle/rules.ts';
import { MOVE_REFUSALS, RefusalError } from '../../../refusals.ts';
import { runTimeline } from '../../../view/run-clock.ts';
import { roomNow } from '../../../view/state.ts';
import { anyoneInClass, defineCommand, statesOutcome, teacher } from '../../core/command.ts';
import type { RoomEvent } from '../../core/events.ts';
import { decidePause, type Room } from '../../core/room.ts';
import { Run, type RunEvent } from './run.ts';
import type { Vote } from './vote.ts';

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

const openVote = defineCommand({
  schema: z.object({ type: z.literal('open-vote'), number }),
  from: teacher('call a vote'),
  repeat: statesOutcome,
  decide({ number }, { room, now }): (RunEvent | RoomEvent)[] {
    const run = lessonIn(room);
    if ((number !== undefined && number <= room.voteCount) || run.vote?.isOpen) return [];
    // Asked again after a reveal, the question is the move after the one just answered.
    const seek = run.vote && String(BigInt(run.playback.anchorMove) + 1n);
    const halt = run.decidePlayback({ playing: false, seek }, roomNow(room, now));
    if (halt.playback.anchorMove === run.plan.length) {
      throw new RefusalError('no-vote', 'The puzzle is solved, so there is no next move. Step back first.', {
        cause: 'solved',
      });
    }
    return [halt, { type: 'vote-opened', number: room.voteCount + 1 }, ...decidePause(room, false, now)];
  },
});

const revealVote = defineCommand({
  schema: z.object({ type: z.literal('reveal-vote'), number }),
  from: teacher('reveal a vote'),
  repeat: statesOutcome,
  decide({ number }, { room }): RunEvent[] {
    const vote = voteIn(room, number);
    if (!vote && number === undefined) throw NO_VOTE;
    if (!vote?.isOpen) return [];
    const { plan, playback, tower } = lessonIn(room);
    const next = runTimeline(plan).positionAt(BigInt(playback.anchorMove) + 1n);
    return [{ type: 'vote-revealed', answer: moveBetween(tower.position, next).move }];
  },
});

const closeVote = defineCommand({
  schema: z.object({ type: z.literal('close-vote'), number }),
  from: teacher('close a vote'),
  repeat: statesOutcome,
  decide: ({ number }, { room }): RunEvent[] => (voteIn(room, number) ? [{ type: 'vote-closed' }] : []),
});

const castVote = defineCommand({
  schema: z.object({ type: z.literal('vote'), number, move }),
  from: anyoneInClass,
  repeat: statesOutcome,
  decide({ number, move }, { room, sender }): RunEvent[] {
    const vote = voteIn(room, number);
    if (sameMove(move, vote?.ballots.get(sender.id))) return [];
    if (!vote?.isOpen) throw NO_VOTE;
    if (sender.role === 'teacher') throw new RefusalError('not-allowed', 'The teacher has no vote.');
    if (room.pausedAt !== undefined) throw RefusalError.from(MOVE_REFUSALS.paused);
    const { puzzle, tower } = lessonIn(room);
    requireLegal(puzzle, tower.position, move);
    return [{ type: 'voted', player: sender.id, move }];
  },
});

export const VOTE_COMMANDS = [openVote, revealVote, closeVote, castVote] as const;
