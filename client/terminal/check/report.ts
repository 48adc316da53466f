// A result as a person reads it.
import { formatNumber } from '../../../shared/format.ts';
import type { Examination } from '../../../shared/solutions/check.ts';
import { excerptOf } from '../../../shared/solutions/lines.ts';
import type { CheckOptions } from '../../../shared/solutions/options.ts';
import type { Verdict } from '../../../shared/solutions/result.ts';
import { stepAt } from '../../../shared/solutions/steps.ts';
import { STYLES, type Style, styled } from '../drawing/rows.ts';
import { clip, printable } from '../drawing/text.ts';
import { wantsColour } from '../output.ts';
import { boardText } from '../solve/formats.ts';

const TONES: Readonly<Record<Verdict, Style>> = {
  solved: STYLES.good,
  illegal: '1;31',
  incomplete: STYLES.warning,
  unreadable: STYLES.strong,
};
const VALUES: Readonly<Partial<Record<keyof CheckOptions, string>>> = {
  start: 'with a letter, A for the first rod',
  names: 'first,second,third',
  run: 'N, --run last or --run all',
};
const QUOTED_COLUMNS = 100;

export function report(file: string, { result, lines, replay }: Examination): string {
  const { verdict, message, assumptions, line, position, needs, choices, mistake, firstIllegal, firstDetour, moves } =
    result;
  const colour = wantsColour();
  const details = [message];
  if (needs) details.push(`Use ${flagFor(needs, choices)}.`);
  if (line && lines) {
    const step =
      replay && stepAt(replay.trial.steps, ((verdict === 'solved' ? firstDetour : (firstIllegal ?? moves)) ?? 0) - 1);
    details.push(`${formatNumber(line)} | ${clip(excerptOf(lines, line, step).join('').trim(), QUOTED_COLUMNS)}`);
  }
  if (mistake) details.push(mistake.message);
  const isStopped = replay && position && verdict !== 'solved';
  const board = isStopped ? boardText(replay.puzzle, position, colour).trimEnd().split('\n') : [];
  const assumed = assumptions.length > 0 ? [`Assumed: ${assumptions.join(' ')}`] : [];
  const body = [
    ...details.map(plain),
    ...board,
    ...assumed.map((text) => styled({ text: plain(text), style: STYLES.soft }, colour)),
  ];
  const heading = `${printable(file)}: ${styled({ text: verdict, style: TONES[verdict] }, colour)}`;
  return `${[heading, ...body].join('\n  ')}\n`;
}

function plain(text: string): string {
  return printable(text.replaceAll('\t', ' '));
}

function flagFor(option: keyof CheckOptions, choices: readonly string[]): string {
  const flag = option === 'diskOne' ? '--disk-one' : `--${option}`;
  return choices.map((value) => `${flag} ${value}`).join(' or ') || `${flag} ${VALUES[option] ?? ''}`.trim();
}
