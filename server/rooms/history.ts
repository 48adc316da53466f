// Finished rounds, read from the database.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { RefusalError } from '../../shared/refusals.ts';
import type { Room } from '../../shared/room/core/room.ts';
import { ReportBuilder, replayOf } from '../../shared/room/history.ts';
import { parseRoundRecord } from '../../shared/room/stored/stored.ts';
import type { Feature } from '../../shared/view/features.ts';
import type { Replay } from '../../shared/view/replay.ts';
import type { Report } from '../../shared/view/report.ts';
import type { Storage } from '../storage/storage.ts';

/** A round's id is too long to guess, so whoever has it may see the round. */
export async function findReplay(
  storage: Storage,
  id: string,
  supports: readonly Feature[],
  tokenHash?: string,
): Promise<Replay> {
  // PostgreSQL fails on some text, such as a zero byte.
  const round = /^\w+$/.test(id) ? await storage.use((journal) => journal.round(id)) : undefined;
  if (!round) {
    throw new RefusalError('no-such-round', 'There is no such round. It may not be over yet, or it has been deleted.');
  }
  return replayOf(
    parseRoundRecord(round.record, round.parts),
    { isCreator: round.creatorKey === tokenHash, supports },
    round.amendments,
  );
}

/** Takes what it needs of the room at once, and returns what reads the rest. A round under way is in it too. */
export function beginReport(room: Room, storage: Storage): () => Promise<Report> {
  const { code, roundCount } = room;
  const builder = new ReportBuilder(room);
  const present = room.activity.unfiled(room);
  return async () => {
    for (let number = 1; number <= roundCount; number++) {
      const round = await storage.use((journal) => journal.roundOfRoom(code, number));
      if (round) builder.addRound(parseRoundRecord(round.record, round.parts));
      await nextTurn();
    }
    for (const record of present) builder.addRound(record);
    return builder.report;
  };
}
