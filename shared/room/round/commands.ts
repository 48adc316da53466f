// Opening a round, and the commands that any round takes.
import { z } from 'zod';
import { formatNumber } from '../../format.ts';
import { LIMITS } from '../../limits.ts';
import type { PuzzleOptions } from '../../puzzle/puzzle.ts';
import type { Random } from '../../random.ts';
import { MOVE_REFUSALS, RefusalError } from '../../refusals.ts';
import { isExact, maxRaceDisks } from '../../solver/par.ts';
import { prepareSolver, readySolver } from '../../solver/solver-for.ts';
import type { Settings } from '../../view/state.ts';
import { anyMember, defineCommand, type Services, sameActivity, teacher } from '../core/command.ts';
import type { AnyEvent } from '../core/events.ts';
import type { Task } from '../core/seat.ts';
import { checkedPuzzle, puzzleFor } from '../core/settings.ts';
import { Round, type RoundEvent } from './round.ts';

/** Builds the solver's table. Resolves to the settings that it is for, since the room's may change meanwhile. */
export async function prepareTask({ puzzle }: { puzzle?: PuzzleOptions }, { settings }: Services): Promise<Settings> {
  await prepareSolver(checkedPuzzle(puzzle ?? settings));
  return settings;
}

/** The puzzle that was asked for, or else the one that the settings choose. */
export function chooseTask(asked: PuzzleOptions | undefined, settings: Settings, random: Random): Task {
  const puzzle = asked ? checkedPuzzle(asked) : puzzleFor(settings, random);
  if (!isExact(puzzle)) {
    throw new RefusalError(
      'invalid-puzzle',
      `A race on ${puzzle.rods} rods can have at most ${maxRaceDisks(puzzle)} disks.`,
      { cause: 'disks', most: maxRaceDisks(puzzle) },
    );
  }
  const { par } = readySolver(puzzle);
  if (par === 0n) throw new RefusalError('invalid-puzzle', 'That puzzle is already solved.', { cause: 'solved' });
  if (par > LIMITS.maxRacePar) {
    const [needed, most] = [par, LIMITS.maxRacePar].map(formatNumber);
    throw new RefusalError(
      'invalid-puzzle',
      `That puzzle takes ${needed} moves, and a race can take at most ${most}.`,
      { cause: 'moves', most: Number(LIMITS.maxRacePar) },
    );
  }
  return { puzzle, par: Number(par) };
}

const giveUp = defineCommand({
  schema: z.object({ type: z.literal('give-up') }),
  from: anyMember,
  repeat: sameActivity,
  decide(_, { room, sender, now }): AnyEvent[] {
    const events = room.activity.decideGiveUp(room, sender.id, now);
    if (!room.activity.seats.has(sender.id)) throw RefusalError.from(MOVE_REFUSALS.noSeat);
    return events;
  },
});

const showBoard = defineCommand({
  schema: z.object({ type: z.literal('show-board'), playerId: z.string().nullable() }),
  from: teacher('show a board'),
  repeat: sameActivity,
  decide({ playerId }, { room: { activity, members } }): RoundEvent[] {
    const round = activity instanceof Round ? activity : undefined;
    if (playerId === null) return round?.shownId === undefined ? [] : [{ type: 'board-shown' }];
    if (!round?.seats.has(playerId) || !members.has(playerId)) {
      throw new RefusalError('no-such-player', 'That pupil has no board just now.');
    }
    if (round.hidesBoards) {
      throw new RefusalError('not-allowed', 'In a fewest-moves race, boards stay hidden until the results.');
    }
    return playerId === round.shownId ? [] : [{ type: 'board-shown', shownId: playerId }];
  },
});

export const ROUND_COMMANDS = [giveUp, showBoard] as const;
