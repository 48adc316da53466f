// Many results as a spreadsheet.
import type { CheckResult } from './result.ts';

export interface CheckedFile extends CheckResult {
  readonly file: string;
}

/** For csv-stringify. Excel needs the byte-order mark to read accents, and would run a name that starts with `=`. */
export const CSV_OPTIONS = { bom: true, escape_formulas: true, record_delimiter: 'windows' } as const;

export const CSV_HEADINGS: readonly string[] = [
  ['file', 'verdict', 'disks', 'moves', 'firstIllegal', 'line', 'endedOn'],
  ['spareMoves', 'firstDetour', 'movesLeft', 'message', 'assumptions', 'needs'],
].flat();

export function csvRow(checked: CheckedFile): (string | number | null | undefined)[] {
  const { file, verdict, disks, moves, firstIllegal, line, endedOn, rodNames } = checked;
  const { spareMoves, firstDetour, movesLeft, message, assumptions, needs } = checked;
  return [
    [file, verdict, disks, moves, firstIllegal, line, rodNames?.[endedOn ?? -1]],
    [spareMoves, firstDetour, movesLeft, message, assumptions.join(' '), needs],
  ].flat();
}
