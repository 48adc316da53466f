import './code.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { useSize } from '../ui/use-size.ts';
import { type LineName, programOf } from './program.ts';
import { type LessonSubject, runKey } from './subject.ts';

/** Splitting at this leaves the keywords and the solver's own name at the odd places. */
const MARKED = /\b(hanoi|procedure|def|function|static|void|if|then|else|for|in|return|const|let|int|long|char)\b/;

export function Code({
  subject,
  line,
}: {
  readonly subject: LessonSubject;
  readonly line: LineName | undefined;
}): VNode {
  const lines = useMemo(() => programOf(subject), [runKey(subject), subject.language]);
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  // Not scrollIntoView, which would scroll the page as well.
  useLayoutEffect(() => {
    const [frame, current] = [box.current, box.current?.querySelector<HTMLElement>('[aria-current]')];
    if (!frame || !current) return;
    const margin = current.offsetHeight / 2;
    const least = current.offsetTop + current.offsetHeight + margin - frame.clientHeight;
    frame.scrollTop = Math.min(Math.max(frame.scrollTop, least), current.offsetTop - margin);
  }, [line, lines, size]);

  // The last line may wrap: with many rods it would make every other line small.
  const widest = Math.max(...lines.slice(0, -1).map(({ text }) => text.length));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll, so the keyboard must reach it
    <div ref={box} class="listing" tabIndex={0}>
      <ol style={{ '--lines': lines.length, '--widest': widest }}>
        {lines.map(({ text, name }, index) => (
          <li
            key={index}
            aria-current={line && name === line ? 'step' : undefined}
            style={{ '--indent': text.search(/\S/) }}
          >
            <code>{text.split(MARKED).map(paint)}</code>
          </li>
        ))}
      </ol>
    </div>
  );
}

function paint(piece: string, index: number): VNode | string {
  if (index % 2 === 0) return piece;
  return piece === 'hanoi' ? <b>{piece}</b> : <span>{piece}</span>;
}
