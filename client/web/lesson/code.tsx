import './code.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { LessonLanguage } from '../../../shared/solver/trace.ts';
import { useSize } from '../ui/use-size.ts';
import { type Line, type LineName, programOf } from './program.ts';
import { PSEUDOCODE_KEYWORDS } from './pseudocode.ts';
import { type LessonSubject, runKey } from './subject.ts';

const KEYWORDS = 'def function static void if elif else for while in return const let int long char'.split(' ');

export function Code({
  subject,
  line,
}: {
  readonly subject: LessonSubject;
  readonly line: LineName | undefined;
}): VNode {
  const lines = useMemo(() => programOf(subject), [runKey(subject), subject.language]);
  return <Listing lines={lines} language={subject.language} line={line} />;
}

interface ListingProps {
  readonly lines: readonly Line[];
  readonly language: LessonLanguage;
  /** The name of the one that has just run. */
  readonly line: string | undefined;
  readonly guilty?: string;
  readonly numbered?: boolean;
}

export function Listing({ lines, language, line, guilty, numbered }: ListingProps): VNode {
  const painted = useMemo(() => lines.map(({ text }) => paint(text, language)), [lines]);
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
    <div ref={box} class="listing" tabIndex={0} translate={false}>
      <ol
        class={numbered ? 'numbered' : undefined}
        style={{ '--lines': lines.length, '--widest': widest + (numbered ? 2 : 0) }}
      >
        {lines.map(({ text, name }, index) => (
          <li
            key={index}
            aria-current={line && name === line ? 'step' : undefined}
            class={guilty && name === guilty ? 'guilty' : undefined}
            style={{ '--indent': Math.max(0, text.search(/\S/)) }}
          >
            {painted[index]}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function paint(text: string, language: LessonLanguage): VNode {
  const keywords = language === 'pseudocode' ? PSEUDOCODE_KEYWORDS : KEYWORDS;
  const pieces = text.split(/([\p{L}\p{M}_]+)/u);
  return (
    <code>
      {pieces.map((piece, index) =>
        piece === 'hanoi' ? (
          <b key={index}>{piece}</b>
        ) : keywords.includes(piece) ? (
          <span key={index}>{piece}</span>
        ) : (
          piece
        ),
      )}
    </code>
  );
}
