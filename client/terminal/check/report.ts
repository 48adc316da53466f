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
const QUOTED_COLUMNS = 100;

export function report(file: string, { result, lines, replay }: Examination): string {
  const { verdict, message, assumptions, line, position, needs, firstIllegal, firstDetour, moves } = result;
  const colour = wantsColour();
  const details = [message];
  if (needs) details.push(`Use ${flagFor(needs, line)}.`);
  if (line && lines) {
    const step =
      replay && stepAt(replay.trial.steps, ((verdict === 'solved' ? firstDetour : (firstIllegal ?? moves)) ?? 0) - 1);
    details.push(`${formatNumber(line)} | ${clip(excerptOf(lines, line, step).join('').trim(), QUOTED_COLUMNS)}`);
  }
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

function flagFor(option: keyof CheckOptions, line: number | null): string {
  const flags: Record<keyof CheckOptions, string> = {
    disks: '--disks N',
    rods: '--rods N',
    rule: '--rule R',
    goal: '--goal with a letter, A for the first rod',
    start: '--start with a letter, A for the first rod',
    names: '--names first,second,third',
    order: '--order from-to or --order to-from',
    diskOne: '--disk-one largest or --disk-one smallest',
    run: '--run N, --run last or --run all',
    ignore: `--ignore ${line}`,
  };
  return flags[option];
}
