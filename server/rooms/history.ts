// Finished rounds, read from the database.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { RefusalError } from '../../shared/refusals.ts';
import type { RoundRecord } from '../../shared/room/core/record.ts';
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
export function beginReport(room: Room, readerId: string, storage: Storage): () => Promise<Report> {
  const { code, roundCount, activity } = room;
  const builder = new ReportBuilder(room);
  const unfiled = new Map(activity.unfiled(room).map((record) => [record.number, record]));
  return async () => {
    for (let number = 1; number <= roundCount || unfiled.has(number); number++) {
      const stored = number <= roundCount && (await storage.use((journal) => journal.roundOfRoom(code, number)));
      const record = joined(stored ? parseRoundRecord(stored.record, stored.parts) : undefined, unfiled.get(number));
      const shown = record && activity.reportedTo(readerId, record, room);
      if (shown) builder.addRound(shown);
      await nextTurn();
    }
    return builder.report;
  };
}

/** A try that was under way when the report began may have been filed since. */
function joined(filed: RoundRecord | undefined, unfiled: RoundRecord | undefined): RoundRecord | undefined {
  if (!filed || !unfiled) return filed ?? unfiled;
  const keyOf = ({ id, tryCount }: RoundRecord['players'][number]): string => `${id} ${tryCount}`;
  const known = new Set(filed.players.map(keyOf));
  return { ...filed, players: [...filed.players, ...unfiled.players.filter((entry) => !known.has(keyOf(entry)))] };
}
