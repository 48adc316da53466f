// The samples are modelled on real programs. Their results are model-labelled, and confirmed by simulation.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { examine } from '../../../shared/solutions/check.ts';
import { Pace } from '../../../shared/solutions/pace.ts';

export const SAMPLES = join(import.meta.dirname, 'samples');

export const sample = (name: string) => readFileSync(join(SAMPLES, name), 'utf8');

export const EXPECTED: Record<
  string,
  { verdict: string; disks: number | null; moves: number | null; firstIllegal: number | null; mayRefuse?: boolean }
> = JSON.parse(sample('expected.json'));

/** As PowerShell's `>` writes it. */
export const asUtf16 = (text: string) => Buffer.from(`\ufeff${text.replace(/\r?\n/g, '\r\n')}`, 'utf16le');

/** `checkSolution` without its pauses, which add up over thousands of texts. */
export const check = async (text: string, options = {}) =>
  (await examine(text, options, new Pace({ pauses: false }))).result;
