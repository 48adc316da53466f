// Predict the next move. A command that names its vote by number cannot act on another.
import type { Move } from '../../puzzle/puzzle.ts';
import { moveBetween, requireLegal } from '../../puzzle/rules.ts';
import { RefusalError } from '../../refusals.ts';
import type { VoteCommand } from '../commands.ts';
import type { RoomEvent } from '../events.ts';
import { MOVE_REFUSALS } from '../move-refusals.ts';
import { decidePause, roomNow } from '../pause.ts';
import type { Member, RoomModel } from '../room.ts';
import { decidePlayback } from './decide.ts';
import type { Run } from './run.ts';
import { runTimeline } from './timeline.ts';

const NO_VOTE = new RefusalError('no-vote', 'That vote is over, or has not begun.');

export function decideVote(room: RoomModel, sender: Member, command: VoteCommand, now: number): RoomEvent[] {
  const run = room.activity;
  if (run.type !== 'run' || !run.clock.lesson)
    throw new RefusalError('no-run', 'A vote needs a lesson to be under way.');
  if (command.type === 'open-vote') return decideOpen(room, run, command.number, now);
  const vote = (command.number ?? run.vote?.number) === run.vote?.number ? run.vote : undefined;
  switch (command.type) {
    case 'close-vote':
      return vote ? [{ type: 'vote-closed' }] : [];
    case 'reveal-vote':
      if (!vote && command.number === undefined) throw NO_VOTE;
      return vote && !vote.answer ? [{ type: 'vote-revealed', answer: nextMove(run) }] : [];
    case 'vote':
      if (String(vote?.ballots[sender.id]) === String(command.move)) return [];
      if (!vote || vote.answer) throw NO_VOTE;
      return [decideBallot(room, run, sender, command.move)];
  }
}

function decideOpen(room: RoomModel, run: Run, number: number | undefined, now: number): RoomEvent[] {
  const isRepeat = (number !== undefined && number <= room.voteCount) || (run.vote && !run.vote.answer);
  if (isRepeat) return [];
  // Asked again after a reveal, the question is the move after the one just answered.
  const seek = run.vote && String(BigInt(run.clock.anchorMove) + 1n);
  const halt = decidePlayback(run, { playing: false, seek }, roomNow(room, now));
  if (halt.playback.anchorMove === run.plan.length) {
    throw new RefusalError('no-vote', 'The puzzle is solved, so there is no next move. Step back first.');
  }
  return [halt, { type: 'vote-opened', number: room.voteCount + 1 }, ...decidePause(room, false, now)];
}

function decideBallot(room: RoomModel, { plan, tower }: Run, sender: Member, move: Move): RoomEvent {
  if (sender.role === 'teacher') throw new RefusalError('not-allowed', 'The teacher has no vote.');
  if (room.pausedAt !== undefined) throw RefusalError.from(MOVE_REFUSALS.paused);
  requireLegal(plan.puzzle, tower.position, move);
  return { type: 'voted', player: sender.id, move };
}

function nextMove({ plan, clock, tower }: Run): Move {
  return moveBetween(tower.position, runTimeline(plan).positionAt(BigInt(clock.anchorMove) + 1n)).move;
}
