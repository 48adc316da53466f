import { plural, t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { excerptOf, type Lines, USES } from '../../../../shared/solutions/lines.ts';
import type { Verdict } from '../../../../shared/solutions/result.ts';
import type { Place } from '../../../../shared/solutions/steps.ts';
import { Button } from '../../ui/button.tsx';

/** A line that the verdict speaks of. */
export interface Flag {
  readonly line: number;
  readonly place?: Place;
  readonly label: string;
  /** The verdict whose colour it has. */
  readonly tone: Verdict;
}

interface SourceProps {
  readonly name: string;
  readonly lines: Lines;
  /** The move that has just been played. */
  readonly current?: Place;
  readonly flags: readonly Flag[];
  /** It moves on too fast to be read, let alone scrolled. */
  readonly isRushing?: boolean;
  onPick?(line: number): void;
}

/** Only the lines this near are in the page. */
const REACH = { still: 80, rushing: 12 } as const;

/** The text, with its lines numbered. It follows the current move. */
export function Source({ name, lines, current, flags, isRushing, onPick }: SourceProps): VNode {
  const total = lines.lineStarts.length - Number(lines.lineStarts.at(-1) === lines.text.length);
  const followed = current?.line ?? (onPick ? 1 : (flags[0]?.line ?? 1));
  const [paged, setPaged] = useState({ followed, line: followed });
  const centre = paged.followed === followed ? paged.line : followed;
  const reach = isRushing ? REACH.rushing : REACH.still;
  const first = Math.max(1, isRushing ? centre - reach : Math.floor(centre / reach - 0.5) * reach);
  const last = Math.min(total, first + reach * 2);

  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [box, row] = [list.current, list.current?.querySelector<HTMLElement>(`[data-line="${centre}"]`)];
    if (!box || !row) return undefined;
    const keepInSight = (): void => box.scrollTo({ top: row.offsetTop + row.offsetHeight / 2 - box.clientHeight / 2 });
    keepInSight();
    const observer = new ResizeObserver(keepInSight);
    observer.observe(box);
    return () => observer.disconnect();
  }, [centre, first]);

  function row(line: number): VNode {
    const isCurrent = current !== undefined && covers(lines, current, line);
    const here = flags.filter((flag) => flag.line === line || (flag.place && covers(lines, flag.place, line)));
    const flag = here.find(({ place }) => place?.start === current?.start) ?? here[0];
    const mark = isCurrent ? current : flag?.place;
    const [before, marked, after] = excerptOf(lines, line, mark);
    const isIgnored = onPick !== undefined && lines.uses[line - 1] === USES.ignored;
    // Only one move of several on a line needs pointing out.
    const isPart = before.length + after.length > marked.length;
    return (
      <li
        key={line - first}
        data-line={line}
        class={flag ? `flagged ${flag.tone}` : isIgnored ? 'ignored' : undefined}
        aria-current={isCurrent ? 'step' : undefined}
        onPointerUp={() => !isIgnored && getSelection()?.isCollapsed && onPick?.(line)}
      >
        <span class="number">{line}</span>
        <code translate={false}>
          {before}
          {marked && <mark class={isPart ? 'part' : undefined}>{marked}</mark>}
          {after}
        </code>
        {line === flag?.line ? (
          <span class="tag">{flag.label}</span>
        ) : (
          isIgnored && <span class="aside">{t`ignored`}</span>
        )}
      </li>
    );
  }
  const pager = (label: string, line: number): VNode => (
    <Button look="quiet" onPress={() => setPaged({ followed, line })}>
      {label}
    </Button>
  );
  return (
    <section class="card source" aria-label={t`The text`}>
      <h2>
        <bdi translate={false}>{name}</bdi>{' '}
        <span class="note">{plural(total, { one: '# line', other: '# lines' })}</span>
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text must scroll by keyboard too */}
      <div ref={list} class="lines" tabIndex={0}>
        {first > 1 && pager(t`Earlier lines`, first - 1)}
        <ol>{Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => row(first + index))}</ol>
        {last < total && pager(t`Later lines`, last + 1)}
      </div>
    </section>
  );
}

/** A board takes several lines. */
function covers({ lineStarts }: Lines, { line: first, end }: Place, line: number): boolean {
  return line === first || (line > first && (lineStarts[line - 1] ?? end) < end);
}
