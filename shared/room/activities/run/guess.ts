import { z } from 'zod';
import { formatNumber } from '../../../format.ts';
import { RefusalError } from '../../../refusals.ts';
import { nearestStep } from '../../../view/guesses.ts';
import { anyMember, defineCommand, sameActivity } from '../../core/command.ts';
import type { Room } from '../../core/room.ts';
import { Run, type RunEvent } from './run.ts';

/** A second guess changes nothing. */
function decideGuess({ activity }: Room, guesser: string, moves: bigint): RunEvent[] {
  if (!(activity instanceof Run) || !activity.race) throw new RefusalError('no-run', 'No solvers are racing.');
  const most = BigInt(activity.plan.length);
  if (moves < 1n || moves > most)
    throw new RefusalError('malformed', `A guess must be from 1 to ${formatNumber(most)} moves.`);
  if (activity.race.hasGuessed(guesser)) return [];
  return [{ type: 'guessed', guesser, moves: String(nearestStep(moves, most)) }];
}

/** At how many moves the first rival of a solver race needs. */
export const guess = defineCommand({
  schema: z.object({
    type: z.literal('guess'),
    moves: z.union([z.string().regex(/^\d{1,64}$/, 'expected a whole number'), z.int()]),
  }),
  from: anyMember,
  repeat: sameActivity,
  decide: ({ moves }, { room, sender }) => decideGuess(room, sender.id, BigInt(moves)),
  decideForViewer: ({ moves }, room, viewerId) => decideGuess(room, viewerId, BigInt(moves)),
});
