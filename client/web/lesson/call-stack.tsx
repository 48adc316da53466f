import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Call } from '../../../shared/solver/calls.ts';
import type { Moment } from '../../../shared/solver/moment.ts';
import { formatSplit } from './narration.ts';
import { NAMES } from './pseudocode.ts';
import { Rows } from './rows.tsx';

interface CallStackProps {
  readonly moment: Moment;
  readonly most: number | undefined;
}

/** The newest call is on top. One that has just returned stays for that step, struck out. */
export function CallStack({ moment: { event, call, callers }, most }: CallStackProps): VNode {
  const splits = call.method === 'frame-stewart';
  const frames = event === 'start' ? [] : [call, ...callers.toReversed()].slice(0, most);
  const cells = (frame: Call): string[] => [
    String(frame.number),
    formatRod(frame.source),
    formatRod(frame.destination),
    frame.auxiliary.map(formatRod).join('') || '–',
    ...(splits ? [formatSplit(frame).replaceAll(' ', '') || '–'] : []),
  ];
  return (
    <Rows
      columns={[NAMES.number, NAMES.source, NAMES.destination, NAMES.auxiliary, ...(splits ? [t`split`] : [])]}
      rows={frames.map((frame, index) => ({
        cells: cells(frame),
        state: index > 0 ? 'waiting' : event === 'return' ? 'returned' : 'current',
      }))}
      empty={t`Nothing has been called yet.`}
    />
  );
}
