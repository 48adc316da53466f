import { formatNumber } from '../../../../shared/format.ts';
import type { CheckResult, Verdict } from '../../../../shared/solutions/result.ts';

export const VERDICT_NAMES: Readonly<Record<Verdict, string>> = {
  solved: 'Solved',
  illegal: 'Illegal move',
  incomplete: 'Stopped early',
  unreadable: 'Unreadable',
};

/** A result as a heading and what is left of its message. */
export function headlineOf(result: CheckResult): readonly [heading: string, detail: string] {
  const { verdict, message } = result;
  if (verdict === 'unreadable') return ['This cannot be read with confidence', message];
  const [, heading = VERDICT_NAMES[verdict], detail = message] = /^(.*?)[.:] (.*)$/.exec(message) ?? [];
  return [heading, detail];
}

/** For a row of the class's table. */
export function summaryOf(result: CheckResult): string {
  const { verdict, firstIllegal, line } = result;
  const [heading, detail] = headlineOf(result);
  if (verdict === 'illegal')
    return `Move ${formatNumber(firstIllegal ?? 0)}, line ${formatNumber(line ?? 0)}: ${detail}`;
  if (verdict === 'unreadable') return detail;
  const rest = heading.replace(/^(Solved|Stopped early),? ?(with )?/, '');
  const ending = verdict === 'solved' ? `ends on ${result.rodNames?.[result.endedOn ?? 0]}` : '';
  return [rest === 'optimally' ? 'Optimal' : rest, ending].filter(Boolean).join(', ');
}
