import { t } from '@lingui/core/macro';
import { type Cell, type CellValue, writeXlsx } from 'hucre/xlsx';
import {
  REPORT_HEADINGS,
  type ReportCell,
  type ReportHeading,
  reportRowsByRound,
} from '../../../shared/view/report-table.ts';
import type { Report } from '../../sdk/index.ts';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const HEADINGS: Readonly<Record<ReportHeading, string>> = {
  Name: t`Name`,
  'Real name': t`Real name`,
  Round: t`Round`,
  Activity: t`Activity`,
  'Started (UTC)': t`Started (UTC)`,
  Disks: t`Disks`,
  Rods: t`Rods`,
  Rule: t`Rule`,
  Result: t`Result`,
  Rank: t`Rank`,
  Seconds: t`Seconds`,
  Moves: t`Moves`,
  Par: t`Par`,
  'Wasted moves': t`Wasted moves`,
  'Moves left': t`Moves left`,
  'Votes right': t`Votes right`,
  'Votes answered': t`Votes answered`,
  'Votes asked': t`Votes asked`,
  Points: t`Points`,
  'Winner rule': t`Winner rule`,
  Scramble: t`Scramble`,
  'Time limit (seconds)': t`Time limit (seconds)`,
  Tries: t`Tries`,
  'All moves': t`All moves`,
  Target: t`Target`,
  'Head start (moves)': t`Head start (moves)`,
  Match: t`Match`,
  'Round of match': t`Round of match`,
  'Match points': t`Match points`,
  'Match total': t`Match total`,
  'Match rank': t`Match rank`,
  'Blanks solved': t`Blanks solved`,
  'Blanks tries': t`Blanks tries`,
  'Blanks hints': t`Blanks hints`,
  'Relay calls': t`Relay calls`,
  'Relay choices': t`Relay choices`,
  'Right first time': t`Right first time`,
  Task: t`Task`,
};

/** The columns whose cells are our words, and not people's. */
const WORDS: Partial<Record<ReportHeading, Readonly<Record<string, string>>>> = {
  Activity: { race: t`race`, explore: t`explore`, blanks: t`Write the recursion` },
  Rule: { classic: t`classic`, adjacent: t`adjacent`, cyclic: t`cyclic` },
  Result: {
    finished: t({ message: 'finished', context: 'one result' }),
    unfinished: t`unfinished`,
    'gave-up': t`gave-up`,
    absent: t`absent`,
  },
  'Winner rule': { time: t`time`, moves: t`moves` },
};

/** Its cells have types, so it reads the same whatever a country writes between numbers or within them. */
export async function workbookOf(report: Report): Promise<Blob> {
  const rows = [
    REPORT_HEADINGS.map((heading) => HEADINGS[heading]),
    ...[...reportRowsByRound(report)].flat().map((row) => row.map(valueIn)),
  ];
  const cells = new Map<string, Partial<Cell>>();
  for (const [down, row] of rows.entries()) {
    for (const [across, value] of row.entries()) {
      const extra = down === 0 ? { style: { font: { bold: true } } } : extraFor(value);
      if (extra) cells.set(`${down},${across}`, extra);
    }
  }
  const columns = REPORT_HEADINGS.map((_, across) => ({ width: widthOf(rows.map((row) => row[across])) }));
  const bytes = await writeXlsx({ sheets: [{ name: t`Results`, columns, rows, cells, freezePane: { rows: 1 } }] });
  return new Blob([new Uint8Array(bytes)], { type: XLSX });
}

function valueIn(cell: ReportCell, across: number): CellValue {
  const heading = REPORT_HEADINGS[across];
  if (heading && typeof cell === 'string') return WORDS[heading]?.[cell] ?? cell;
  return typeof cell === 'object' ? new Date(cell.instant) : (cell ?? null);
}

function extraFor(value: CellValue): Partial<Cell> | undefined {
  if (value instanceof Date) return { style: { numFmt: 'yyyy-mm-dd hh:mm:ss' } };
  // The library would write the name #N/A as that error.
  return typeof value === 'string' && value.startsWith('#') ? { richText: [{ text: value }] } : undefined;
}

/** In characters. A date in a column too narrow for it shows as ###. */
function widthOf(column: readonly (CellValue | undefined)[]): number {
  const lengths = column.map((value) => (value instanceof Date ? 19 : String(value ?? '').length));
  return lengths.reduce((most, length) => Math.max(most, length)) + 2;
}
