import { RefusalError } from '../../shared/refusals.ts';
import { type Replay, replayOf } from '../../shared/room/replay.ts';
import type { Storage } from '../storage/storage.ts';

/** A round's id is too long to guess, so whoever has it may see the round. */
export async function findReplay(storage: Storage, id: string, tokenHash: string | undefined): Promise<Replay> {
  // PostgreSQL fails on some text, such as a zero byte, and that must not count as the database failing.
  const round = /^\w+$/.test(id) ? await storage.use((journal) => journal.round(id)) : undefined;
  if (!round)
    throw new RefusalError('no-such-round', 'There is no such round. It may not be over yet, or its room was deleted.');
  return replayOf(
    JSON.parse(round.record),
    (round.creator_key ?? round.creator) === tokenHash,
    round.removed.split(' '),
  );
}
