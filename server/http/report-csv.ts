import { setImmediate as nextTurn } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { CSV_OPTIONS } from '../../shared/csv.ts';
import type { Report } from '../../shared/view/report.ts';
import { REPORT_HEADINGS, type ReportCell, reportRowsByRound } from '../../shared/view/report-table.ts';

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
