import { LIMITS } from '../../limits.ts';
import { type Board, DRAWN, isDrawn } from '../board.ts';
import type { Place } from '../steps.ts';
import { isContent, type Line, type Token } from '../text/token.ts';
import { drawnRow } from './drawings.ts';
import { type Stack, stacksIn } from './stacks.ts';

const IN_A_LINE = 'line';
const IN_ROWS = 'rows';

/** Picks boards out of the lines that it is shown: all that there might be, or only those like a model. */
export class BoardFinder {
  readonly #text: string;
  readonly #rods: number;
  readonly #model: Board | undefined;
  readonly #found: (board: Board) => void;
  /** The board under way, a rod to a line. */
  #rows: (Stack & Place)[] = [];
  /** The drawing under way. */
  #drawing:
    | { readonly stacks: number[][]; readonly top: Place; end: number; hasShapes: boolean; rows: number }
    | undefined;

  constructor(text: string, rods: number, model: Board | undefined, found: (board: Board) => void) {
    this.#text = text;
    this.#rods = model?.stacks.length ?? rods;
    this.#model = model;
    this.#found = found;
  }

  /** Returns the tokens that are not part of a board. */
  take(line: Line, tokens: readonly Token[]): readonly Token[] {
    const model = this.#model;
    if ((!model || isDrawn(model)) && this.#takeDrawn(line) && model) return [];
    if (model && isDrawn(model)) return tokens;

    const stacks = stacksIn(tokens, this.#rods);
    const first = stacks[0];
    const last = stacks.at(-1);
    const rest = first && last ? tokens.toSpliced(first.first, last.end - first.first) : tokens;
    if (first && stacks.length === 1 && !rest.some(isContent) && this.#takeRow({ ...line, ...first, end: line.end })) {
      return [];
    }
    this.#endRows();
    return this.#offer(IN_A_LINE, stacks, line) ? rest : tokens;
  }

  end(): void {
    this.#endRows();
    this.#endDrawing();
  }

  #takeRow(row: Stack & Place): boolean {
    const model = this.#model;
    const isLabelled = row.label !== '';
    if (
      model &&
      !(model.style.startsWith(`${IN_ROWS} ${row.manner} `) && (!isLabelled || model.labels.includes(row.label)))
    ) {
      return false;
    }
    if (this.#rows.some(({ manner, label }) => manner !== row.manner || (isLabelled && label === row.label))) {
      this.#endRows();
    }
    this.#rows.push(row);
    if (this.#rows.length === (isLabelled ? LIMITS.maxRods + 1 : this.#rods)) this.#endRows();
    return true;
  }

  #endRows(): void {
    const first = this.#rows[0];
    const last = this.#rows.at(-1);
    if (!first || !last) return;
    this.#offer(IN_ROWS, this.#rows, { ...first, end: last.end });
    this.#rows = [];
  }

  #offer(layout: string, found: readonly Stack[], place: Place): boolean {
    // A heading such as `Before:` looks like an empty rod.
    const isHeaded = found.length > this.#rods && found[0]?.disks.length === 0 && found[0].label.length > 1;
    const rods = isHeaded ? found.slice(1) : found;
    if (rods.length < LIMITS.minRods) return false;
    const labels = rods.map(({ label }) => label);
    // A zero is an empty place in an array, unless it is there only once: then it is the smallest disk.
    const zeros = rods.reduce(
      (sum, { disks }) => sum + (disks.includes(0) ? disks.filter((disk) => disk === 0).length : 0),
      0,
    );
    const stacks = rods.map(({ disks }) => (zeros > 1 ? disks.filter((disk) => disk !== 0) : disks));
    return this.#report(
      `${layout} ${rods[0]?.manner} ${labels[0] ? labels : rods.length}`,
      stacks,
      labels[0] ? labels : [],
      place,
    );
  }

  #takeDrawn(line: Line): boolean {
    const row = drawnRow(this.#text.slice(line.start, line.end));
    const above = this.#drawing?.stacks;
    // No disk rests on a bare pole, so that is the top of another board.
    const goesOn =
      row?.sizes.length === above?.length && row?.sizes.every((size, rod) => size > 0 || !above?.[rod]?.length);
    if (!goesOn) this.#endDrawing();
    if (!row || (row.isPlain && this.#drawing?.hasShapes !== false)) return false;
    if (this.#model && row.sizes.length !== this.#rods) return false;
    this.#drawing ??= { stacks: row.sizes.map(() => []), top: line, end: 0, hasShapes: false, rows: 0 };
    this.#drawing.end = line.end;
    this.#drawing.rows++;
    this.#drawing.hasShapes ||= row.hasShapes;
    for (const [rod, size] of row.sizes.entries()) if (size > 0) this.#drawing.stacks[rod]?.push(size);
    return true;
  }

  #endDrawing(): void {
    if (!this.#drawing) return;
    const { stacks, top, end, rows, hasShapes } = this.#drawing;
    this.#drawing = undefined;
    // `1 0 2` is likelier a move.
    if (rows === 1 && !hasShapes) return;
    const bottomFirst = stacks.map((stack) => stack.reverse());
    this.#report(`${DRAWN} ${stacks.length}`, bottomFirst, [], { ...top, end });
  }

  #report(style: string, stacks: Board['stacks'], labels: Board['labels'], { line, start, end }: Place): boolean {
    if (this.#model && style !== this.#model.style) return false;
    const disks = stacks.reduce((sum, stack) => sum + stack.length, 0);
    if (stacks.length > LIMITS.maxRods || disks === 0 || disks > LIMITS.maxDisks + 1) return false;
    this.#found({ style, stacks, labels, line, start, end });
    return true;
  }
}
