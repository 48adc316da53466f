import { setImmediate as nextTurn } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { CSV_OPTIONS } from '../../shared/csv.ts';
import { openRound } from '../../shared/room/race/seating.ts';
import { type Report, ReportBuilder, type ReportPlayer, type ReportRound } from '../../shared/room/report.ts';
import type { RoomModel } from '../../shared/room/room.ts';
import { recordOf } from '../../shared/room/stored.ts';
import type { LiveRoom } from '../rooms/live-room.ts';
import type { Storage } from '../storage/storage.ts';

/** `authorise` throws unless the asker may have it. A round under way is in it as far as it has got. */
export async function reportOf(
  live: LiveRoom,
  storage: Storage,
  authorise: (room: RoomModel) => void,
): Promise<Report> {
  const { builder, code, roundCount, open } = await live.read((room) => {
    authorise(room);
    const race = openRound(room);
    const open = race && recordOf(room, race);
    return { builder: new ReportBuilder(room), code: room.code, roundCount: room.roundCount, open };
  });
  for (let number = 1; number <= roundCount; number++) {
    const record = await storage.use((journal) => journal.roundOfRoom(code, number));
    if (record) builder.addRound(JSON.parse(record));
    await nextTurn();
  }
  if (open) builder.addRound(open);
  return builder.report;
}

const COLUMNS = [
  ['Name', 'Real name', 'Round', 'Activity', 'Started (UTC)', 'Disks', 'Rods', 'Rule', 'Result', 'Rank', 'Seconds'],
  ['Moves', 'Par', 'Wasted moves', 'Moves left', 'Votes right', 'Votes answered', 'Votes asked'],
].flat();

/** A row for each player and round, in pieces. */
export async function* reportCsv({ players, rounds, votes }: Report): AsyncGenerator<string> {
  yield stringify([COLUMNS], CSV_OPTIONS);
  for (const round of rounds.length > 0 ? rounds : [undefined]) {
    const rows = players.map((player) => rowOf(player, round, votes));
    yield stringify(rows, { ...CSV_OPTIONS, bom: false });
    await nextTurn();
  }
}

function rowOf(player: ReportPlayer, round: ReportRound | undefined, votes: number): (string | number | undefined)[] {
  const result = round?.results[player.id];
  return [
    player.name,
    player.realName,
    round?.number,
    round?.activity,
    round && new Date(round.startsAt).toISOString().slice(0, 19).replace('T', ' '),
    round?.puzzle.disks,
    round?.puzzle.rods,
    round?.puzzle.rule,
    round && (result?.outcome ?? 'absent'),
    result?.rank,
    result?.timeMs === undefined ? undefined : result.timeMs / 1000,
    result?.moves,
    round?.par,
    result?.wasted,
    result?.movesLeft,
    player.votesRight,
    player.votesCast,
    votes,
  ];
}
