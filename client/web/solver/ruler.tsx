import './ruler.css';
import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber } from '../language/format.ts';
import type { PlayedProps } from './calm-board.tsx';
import type { Outline } from './outline.ts';

const MOST_TICKS = 128n;
/** The least that one page of the chart lasts. */
const PAGE_SECONDS = 12;
/** How many of the largest disks are numbered on it. */
const NUMBERED = 3;

/** Which disk moves when: a tick for each move, as tall as its disk is large. At speed, a tick is the largest of many. */
export function Ruler({ outline, move, speed }: PlayedProps): VNode {
  const { length } = outline.timeline;
  let perTick = 1n;
  while (perTick * MOST_TICKS < speed * PAGE_SECONDS && perTick * MOST_TICKS < length) perTick *= 2n;
  const span = perTick * MOST_TICKS;
  const start = move === 0n ? 0n : ((move - 1n) / span) * span;
  const end = start + span < length ? start + span : length;
  const ticks = useMemo(() => ticksOf(outline, start, end, perTick), [outline, start, perTick]);
  const drawn = move === end ? ticks.length : Number((move - start) / perTick);
  const [first, last] = [formatNumber(start + 1n), formatNumber(end)];
  return (
    <figure class="ruler" style={{ '--ticks': start === 0n ? ticks.length : Number(MOST_TICKS) }}>
      <div aria-hidden="true">{ticks.slice(0, drawn)}</div>
      <figcaption class="note">
        {start === 0n && end === length
          ? t`Which disk moves when`
          : t`Which disk moves when: moves ${first} to ${last}`}
      </figcaption>
    </figure>
  );
}

function ticksOf(outline: Outline, start: bigint, end: bigint, perTick: bigint): VNode[] {
  const disks: number[] = [];
  for (let from = start; from < end; from += perTick) {
    disks.push(outline.largestBetween(from, from + perTick < end ? from + perTick : end));
  }
  // By rank, so that one large disk does not flatten the pattern of the rest.
  const sizes = [...new Set(disks)].sort((a, b) => a - b);
  return disks.map((disk, index) => {
    const rank = sizes.indexOf(disk) + 1;
    const isNumbered = rank > sizes.length - NUMBERED && disks.filter((other) => other === disk).length <= 4;
    return (
      <i key={index} style={{ '--rank': rank / sizes.length }}>
        {isNumbered && <b>{disk}</b>}
      </i>
    );
  });
}
