import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formatNumber } from '../../../shared/format.ts';
import { excerptOf, type Lines, USES } from '../../../shared/solutions/lines.ts';
import type { Place } from '../../../shared/solutions/steps.ts';
import { Button } from '../ui/button.tsx';

/** The line that the verdict is about, and where in it. */
export interface Flag extends Partial<Place> {
  readonly line: number;
  readonly label: string;
}

interface SourceProps {
  readonly name: string;
  readonly lines: Lines;
  /** The move that has just been played. */
  readonly current?: Place;
  readonly flag?: Flag;
  onPick?(line: number): void;
}

/** Only the lines this near are in the page. */
const REACH = 80;

/** The text, with its lines numbered. It follows the current move. */
export function Source({ name, lines, current, flag, onPick }: SourceProps): VNode {
  const total = lines.lineStarts.length - Number(lines.lineStarts.at(-1) === lines.text.length);
  const followed = current?.line ?? (onPick ? 1 : (flag?.line ?? 1));
  const [paged, setPaged] = useState({ followed, line: followed });
  const centre = paged.followed === followed ? paged.line : followed;
  const first = Math.max(1, Math.floor(centre / REACH - 0.5) * REACH);
  const last = Math.min(total, first + REACH * 2);

  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [box, row] = [list.current, list.current?.querySelector<HTMLElement>(`[data-line="${centre}"]`)];
    if (!box || !row) return undefined;
    const keepInSight = (): void => box.scrollTo({ top: row.offsetTop + row.offsetHeight / 2 - box.clientHeight / 2 });
    keepInSight();
    const observer = new ResizeObserver(keepInSight);
    observer.observe(box);
    return () => observer.disconnect();
  }, [centre]);

  function row(line: number): VNode {
    const isCurrent = current !== undefined && covers(lines, current, line);
    const isFlagged = flag !== undefined && covers(lines, flag, line);
    const use = lines.uses[line - 1];
    const mark = isCurrent
      ? current
      : isFlagged && flag.start !== undefined && flag.end !== undefined
        ? { line, start: flag.start, end: flag.end }
        : undefined;
    const [before, marked, after] = excerptOf(lines, line, mark);
    const isIgnored = onPick !== undefined && use === USES.ignored;
    return (
      <li
        key={line}
        data-line={line}
        class={isFlagged ? 'flagged' : isIgnored ? 'ignored' : undefined}
        aria-current={isCurrent ? 'step' : undefined}
        onPointerUp={() => !isIgnored && getSelection()?.isCollapsed && onPick?.(line)}
      >
        <span class="number">{line}</span>
        <code>
          {before}
          {marked && <mark>{marked}</mark>}
          {after}
        </code>
        {line === flag?.line ? <span class="tag">{flag.label}</span> : isIgnored && <span class="aside">ignored</span>}
      </li>
    );
  }
  const pager = (label: string, line: number): VNode => (
    <Button look="quiet" onPress={() => setPaged({ followed, line })}>
      {label}
    </Button>
  );
  return (
    <section class="card source" aria-label="The text">
      <h2>
        <bdi>{name}</bdi> <span class="note">{total === 1 ? '1 line' : `${formatNumber(total)} lines`}</span>
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must scroll by keyboard too */}
      <div ref={list} class="lines" tabIndex={0}>
        {first > 1 && pager('Earlier lines', first - 1)}
        <ol>{Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => row(first + index))}</ol>
        {last < total && pager('Later lines', last + 1)}
      </div>
    </section>
  );
}

/** A board takes several lines. */
function covers({ lineStarts }: Lines, { line: first, end = 0 }: Omit<Flag, 'label'>, line: number): boolean {
  return line === first || (line > first && (lineStarts[line - 1] ?? end) < end);
}
