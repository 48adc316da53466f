// A task's tries are filed one by one, over weeks. Its results are worked out as it is read.
import { compareSeats, ranksOf } from '../view/standings.ts';
import { POLICIES } from './core/policy.ts';
import type { RoundRecord } from './core/record.ts';

type Entry = RoundRecord['players'][number];

/** One entry for each player: their best try, with the others listed in it. Friends are ranked, and pupils are not. */
export function withBestTries(record: RoundRecord): RoundRecord {
  const { task, winBy, roomKind } = record;
  if (task === undefined) return record;
  const byPlayer = new Map<string, Entry[]>();
  for (const entry of record.players) byPlayer.set(entry.id, [...(byPlayer.get(entry.id) ?? []), entry]);
  const compare = (a: Entry, b: Entry): number => compareSeats(a.seat, b.seat, winBy);

  const players = [...byPlayer.values()].map((entries): Entry => {
    const best = entries.reduce((better, entry) => (compare(entry, better) < 0 ? entry : better));
    const moves = entries.reduce((sum, { seat }) => sum + seat.moves, 0);
    const tries = entries.map(({ seat: { log, beganMs = 0 } }) => ({ log, beganMs }));
    const others = entries.length > 1 && { moves, earlierMoves: moves - best.seat.moves, tries };
    return { ...best, tryCount: entries.length, seat: { ...best.seat, ...others } };
  });
  if (!POLICIES[roomKind].ranksTasks) return { ...record, players };
  const finishers = players.filter(({ seat }) => seat.status === 'finished');
  const ranks = ranksOf(finishers, compare);
  return {
    ...record,
    players: players.map((entry) => ({ ...entry, seat: { ...entry.seat, rank: ranks.get(entry) } })),
  };
}
