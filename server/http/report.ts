import { setImmediate as nextTurn } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { CSV_OPTIONS } from '../../shared/csv.ts';
import { openRound } from '../../shared/room/race/seating.ts';
import { type Report, ReportBuilder } from '../../shared/room/report.ts';
import { REPORT_HEADINGS, type ReportCell, reportRowsByRound } from '../../shared/room/report-table.ts';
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

/** A row for each player and round, in pieces. */
export async function* reportCsv(report: Report): AsyncGenerator<string> {
  yield stringify([[...REPORT_HEADINGS]], CSV_OPTIONS);
  for (const rows of reportRowsByRound(report)) {
    yield stringify(
      rows.map((row) => row.map(csvCell)),
      { ...CSV_OPTIONS, bom: false },
    );
    await nextTurn();
  }
}

function csvCell(cell: ReportCell): string | number | undefined {
  return typeof cell === 'object' ? new Date(cell.instant).toISOString().slice(0, 19).replace('T', ' ') : cell;
}
