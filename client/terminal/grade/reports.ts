// Grades as a table, as JSON or as CSV.
import { stringify } from 'csv-stringify/sync';
import { CSV_OPTIONS } from '../../../shared/csv.ts';
import { formatNumber } from '../../../shared/format.ts';
import { STYLES, styled } from '../drawing/rows.ts';
import { printable, widthOf } from '../drawing/text.ts';
import { jsonLine } from '../json.ts';
import { wantsColour } from '../output.ts';
import { type Grade, isPass } from './marking.ts';

export interface Report {
  readonly opening: string;
  row(grade: Grade): string;
  closing(grades: readonly Grade[]): string;
}

export const JSON_REPORT: Report = { opening: '', row: jsonLine, closing: () => '' };

export const CSV_REPORT: Report = {
  opening: stringify(
    [['file', 'passed', 'runsPassed', 'failedAtDisks', 'problem', 'mistake', 'feedback']],
    CSV_OPTIONS,
  ),
  row({ file, passed, runs, problem, mistake, feedback }): string {
    const failedAt = runs.find((run) => !isPass(run))?.disks;
    const cells = [printable(file), String(passed), runs.filter(isPass).length, failedAt, problem];
    return stringify([[...cells, mistake?.message, feedback]], { ...CSV_OPTIONS, bom: false, quoted_match: /[;\t\n]/ });
  },
  closing: () => '',
};

const BAD = '1;31';
const WIDEST_NAME = 48;

/** A row for each submission, and then each piece of feedback once, under the names of all who earned it. */
export function tableReport(files: readonly string[], disks: readonly number[]): Report {
  const colour = wantsColour();
  const paint = (text: string, style: string): string => styled({ text, style }, colour);
  const heading = 'Disks:';
  const width = Math.min(WIDEST_NAME, Math.max(...[heading, ...files].map((file) => widthOf(printable(file)))));
  const line = (name: string, cells: readonly string[]): string =>
    `${[name + ' '.repeat(Math.max(0, width - widthOf(name))), ...cells].join(' ')}\n`;
  return {
    opening: line(
      heading.padStart(width),
      disks.map((number) => String(number).padStart(2)),
    ),
    row({ file, runs, problem }): string {
      const marks = disks.map((_, index) => {
        const run = runs[index];
        return !run ? paint(' ·', STYLES.soft) : isPass(run) ? paint(' ✓', STYLES.good) : paint(' ✗', BAD);
      });
      return line(printable(file), [...marks, problem ? paint(` ${problem}`, BAD) : paint(' passed', STYLES.good)]);
    },
    closing(grades): string {
      const earners = new Map<string, string[]>();
      for (const { file, feedback } of grades) {
        if (feedback) earners.set(feedback, [...(earners.get(feedback) ?? []), printable(file)]);
      }
      const blocks = [...earners].map(
        ([feedback, names]) => `${paint(names.join(', '), STYLES.strong)}\n${feedback.replace(/^/gm, '  ')}`,
      );
      const passes = grades.filter(({ passed }) => passed).length;
      return `\n${[...blocks, `${formatNumber(passes)} of ${formatNumber(grades.length)} passed.`].join('\n\n')}\n`;
    },
  };
}
