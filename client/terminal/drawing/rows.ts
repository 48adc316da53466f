// A picture is a list of rows, and a row is a list of texts that each know their column.
import { clip, printable, widthOf } from './text.ts';

/** The parameters of an SGR escape code. */
export type Style = string;

export const STYLES = { strong: '1', soft: '2', good: '32', warning: '1;33', key: '1;36' } as const;

export interface Span {
  readonly column: number;
  readonly text: string;
  readonly style?: Style;
}

export type Row = readonly Span[];
export type Phrase = string | readonly [text: string, style: Style | undefined];

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export const BLANK: Row = [];

/** Phrases one after another, from the left edge. */
export function row(...phrases: readonly Phrase[]): Row {
  let end = 0;
  return phrases.map((phrase) => {
    const [text, style] = typeof phrase === 'string' ? [phrase] : phrase;
    const span = { column: end, text: printable(text), style };
    end += widthOf(span.text);
    return span;
  });
}

export function endOf(spans: Row): number {
  return Math.max(0, ...spans.map(({ column, text }) => column + widthOf(text)));
}

export function shifted(spans: Row, columns: number): Row {
  return spans.map((span) => ({ ...span, column: span.column + columns }));
}

export function clipped(spans: Row, columns: number): Row {
  return spans.map((span) => ({ ...span, text: clip(span.text, columns - span.column) })).filter(({ text }) => text);
}

export function centred(spans: Row, columns: number): Row {
  return shifted(spans, Math.max(0, Math.floor((columns - endOf(spans)) / 2)));
}

/** One part at each edge. The left one gives way. */
export function spread(left: Row, right: Row, columns: number): Row {
  const start = Math.max(0, columns - endOf(right));
  return [...clipped(left, start - 1), ...shifted(right, start)];
}

/** `right` begins at `column`, where `left` is cut off. */
export function beside(left: readonly Row[], right: readonly Row[], column: number): Row[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, index) => [
    ...clipped(left[index] ?? BLANK, column - 1),
    ...shifted(right[index] ?? BLANK, column),
  ]);
}

/** Items in reading order, on as many rows as they need. */
export function flowed(items: readonly Row[], columns: number, gap: number): Row[] {
  const rows: Row[] = [];
  for (const item of items) {
    const last = rows.at(-1);
    const start = endOf(last ?? BLANK) + gap;
    if (last && start + endOf(item) <= columns) rows[rows.length - 1] = [...last, ...shifted(item, start)];
    else rows.push(item);
  }
  return rows;
}

export function styled({ text, style }: Omit<Span, 'column'>, colour: boolean): string {
  return colour && style ? `\x1b[${style}m${text}\x1b[0m` : text;
}

/** A row as a line of output, with spaces in place of cursor movements. */
export function toLine(spans: Row, colour: boolean): string {
  let [line, end] = ['', 0];
  for (const span of spans) {
    line += ' '.repeat(Math.max(0, span.column - end)) + styled(span, colour);
    end = span.column + widthOf(span.text);
  }
  return line;
}
