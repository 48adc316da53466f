import './moves.css';
import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { formatRod } from '../../../shared/puzzle/notation.ts';
import { formatNumber, formatTime } from '../language/format.ts';
import { useStanding } from '../stage/featured.tsx';
import type { StageProps } from '../stage/playhead.ts';
import { thinkBefore } from '../story/figures.ts';
import type { Track } from '../story/track.ts';
import { justBefore } from './seek.ts';
import { seeking } from './seeking.ts';

/** Of thousands of moves, the list holds the page that the playhead is on. */
const PAGE = 100;
/** So that one slip among thousands of moves can still be seen, as a share of the strip. */
const THINNEST = 0.004;

function numbersFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function stopBefore({ playhead, shown }: StageProps, number: number): void {
  playhead.steer({ playing: false, timeMs: justBefore(shown, number) });
}

/** Every move from left to right, with a bar for each that wasted any. */
export function WasteStrip(stage: StageProps): VNode | null {
  const { shown } = stage;
  const { moves } = useStanding(stage);
  const bars = useMemo(() => barsOf(shown), [shown]);
  const total = shown.length;
  if (total === 0) return null;
  const waste = shown.wasteBy(total);
  return (
    <div
      class="waste-strip"
      role="img"
      aria-label={t`${plural(waste, { one: '# move', other: '# moves' })} wasted in ${total}`}
      title={t`Each bar is a move that wasted some`}
      {...seeking((share) => stopBefore(stage, Math.min(shown.length, Math.floor(share * shown.length) + 1)))}
    >
      <svg viewBox={`0 0 ${shown.length} 1`} preserveAspectRatio="none" aria-hidden="true">
        <path d={bars} />
      </svg>
      <i style={{ left: `${(moves / shown.length) * 100}%` }} />
    </div>
  );
}

function barsOf(track: Track): string {
  const wasteful = numbersFrom(1, track.length).filter((number) => track.wasteOf(number) > 0);
  const worst = wasteful.reduce((most, number) => Math.max(most, track.wasteOf(number)), 2);
  const width = Math.max(0.9, track.length * THINNEST);
  const bar = (number: number): string =>
    `M${number - 0.95} 1v${-Math.max(0.3, track.wasteOf(number) / worst)}h${width}V1z`;
  return wasteful.map(bar).join('');
}

export function MoveList(stage: StageProps): VNode {
  const { shown } = stage;
  const list = useRef<HTMLOListElement>(null);
  const next = Math.min(shown.length, useStanding(stage).moves + 1);
  const first = Math.max(0, Math.floor((next - 1) / PAGE)) * PAGE + 1;
  const last = Math.min(shown.length, first + PAGE - 1);
  const rows = useMemo(
    () => numbersFrom(first, last).map((number) => <Row key={number} track={shown} number={number} />),
    [shown, first],
  );
  useLayoutEffect(() => {
    const row = list.current?.querySelector('[aria-current="true"]');
    if (!list.current || !(row instanceof HTMLElement)) return;
    const { scrollTop, clientHeight } = list.current;
    const inSight = row.offsetTop >= scrollTop && row.offsetTop + row.offsetHeight <= scrollTop + clientHeight;
    if (!inSight) list.current.scrollTop = row.offsetTop - (clientHeight - row.offsetHeight) / 2;
  }, [next, shown]);

  if (shown.length === 0) return <p class="soft">{t`No moves were made.`}</p>;
  const turn = (label: string, number: number): VNode => (
    <li>
      <button type="button" class="turn" onClick={() => stopBefore(stage, number)}>
        {label}
      </button>
    </li>
  );
  return (
    <ol class="move-list" ref={list}>
      {first > 1 && turn(t`Earlier moves`, first - 1)}
      {rows.map((row, index) => (
        <li key={first + index}>
          <button type="button" aria-current={first + index === next} onClick={() => stopBefore(stage, first + index)}>
            {row}
          </button>
        </li>
      ))}
      {last < shown.length && turn(t`Later moves`, last + 1)}
    </ol>
  );
}

function Row({ track, number }: { readonly track: Track; readonly number: number }): VNode {
  const [from = '', to = ''] = track.moveOf(number).map(formatRod);
  const disk = track.diskOf(number);
  const waste = track.wasteOf(number);
  return (
    <>
      <span class="soft">{formatNumber(number)}.</span> <span>{t`Disk ${disk}, ${from} to ${to}`}</span>{' '}
      <span class="soft">{formatTime(thinkBefore(track, number))}</span>{' '}
      {waste === 0 ? (
        <span class="soft">{t({ message: 'best', context: 'a move' })}</span>
      ) : (
        <b class="problem">{t`wasted ${waste}`}</b>
      )}
    </>
  );
}
