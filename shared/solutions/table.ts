// Many results as a spreadsheet.
import type { CheckResult } from './result.ts';

export interface CheckedFile extends CheckResult {
  readonly file: string;
}

export const CSV_HEADINGS: readonly string[] = [
  ['file', 'verdict', 'disks', 'moves', 'firstIllegal', 'line', 'endedOn'],
  ['spareMoves', 'firstDetour', 'movesLeft', 'message', 'assumptions', 'needs', 'mistake'],
].flat();

export function csvRow(checked: CheckedFile): (string | number | null | undefined)[] {
  const { file, verdict, disks, moves, firstIllegal, line, endedOn, rodNames } = checked;
  const { spareMoves, firstDetour, movesLeft, message, assumptions, needs } = checked;
  return [
    [file, verdict, disks, moves, firstIllegal, line, rodNames?.[endedOn ?? -1]],
    [spareMoves, firstDetour, movesLeft, message, assumptions.join(' '), needs, checked.mistake?.message],
  ].flat();
}
