import { stringify } from 'csv-stringify/sync';
import { CSV_OPTIONS } from '../../../shared/csv.ts';
import { type Examination, examine } from '../../../shared/solutions/check.ts';
import { type CheckOptions, parseOptions, type TypedOptions } from '../../../shared/solutions/options.ts';
import { Pace } from '../../../shared/solutions/pace.ts';
import { Unreadable } from '../../../shared/solutions/result.ts';
import { CSV_HEADINGS, csvRow } from '../../../shared/solutions/table.ts';
import { printable } from '../drawing/text.ts';
import { UsageError } from '../input.ts';
import { jsonLine } from '../json.ts';
import { print } from '../output.ts';
import { readText } from './files.ts';
import { report } from './report.ts';

export interface CheckFlags extends TypedOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

export async function check(files: readonly string[], { json, csv, ...typed }: CheckFlags): Promise<void> {
  const options = requestedOptions(typed);
  if (files.filter((file) => file === '-').length > 1) throw new UsageError('Standard input can be read only once.');
  if (csv) await print(stringify([[...CSV_HEADINGS]], CSV_OPTIONS));
  let solved = 0;
  // Until all are known to be solved, in case the reader of the output leaves early.
  process.exitCode = 1;
  for (const file of files) {
    const examination = await examineFile(file, options);
    const { result } = examination;
    if (result.verdict === 'solved') solved++;
    if (json) await print(jsonLine({ file, ...result }));
    else if (csv)
      await print(stringify([csvRow({ file: printable(file), ...result })], { ...CSV_OPTIONS, bom: false }));
    else await print(report(file, examination) + (files.length > 1 ? '\n' : ''));
  }
  if (!json && !csv && files.length > 1) await print(`${solved} of ${files.length} solved.\n`);
  if (solved === files.length) process.exitCode = 0;
}

function requestedOptions(typed: TypedOptions): CheckOptions {
  try {
    return parseOptions(typed);
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

async function examineFile(file: string, options: CheckOptions): Promise<Examination> {
  try {
    return await examine(await readText(file), options, new Pace({ pauses: false }));
  } catch (error) {
    if (error instanceof Unreadable) return { result: error.result };
    throw error;
  }
}
