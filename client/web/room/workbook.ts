import { type Cell, type CellValue, writeXlsx } from 'hucre/xlsx';
import { REPORT_HEADINGS, type ReportCell, reportRowsByRound } from '../../../shared/view/report-table.ts';
import type { Report } from '../../sdk/index.ts';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** Its cells have types, so it reads the same whatever a country writes between numbers or within them. */
export async function workbookOf(report: Report): Promise<Blob> {
  const rows = [[...REPORT_HEADINGS], ...[...reportRowsByRound(report)].flat().map((row) => row.map(valueIn))];
  const cells = new Map<string, Partial<Cell>>();
  for (const [down, row] of rows.entries()) {
    for (const [across, value] of row.entries()) {
      const extra = down === 0 ? { style: { font: { bold: true } } } : extraFor(value);
      if (extra) cells.set(`${down},${across}`, extra);
    }
  }
  const columns = REPORT_HEADINGS.map((_, across) => ({ width: widthOf(rows.map((row) => row[across])) }));
  const bytes = await writeXlsx({ sheets: [{ name: 'Results', columns, rows, cells, freezePane: { rows: 1 } }] });
  return new Blob([new Uint8Array(bytes)], { type: XLSX });
}

function valueIn(cell: ReportCell): CellValue {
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
