import { formatPosition, formatRod } from '../../../shared/puzzle/notation.ts';
import type { Move, Position, Puzzle } from '../../../shared/puzzle/puzzle.ts';
import type { Solver } from '../../../shared/solver/solver.ts';
import { drawBoard, fullPitch } from '../drawing/board.ts';
import { diskStyle } from '../drawing/disk.ts';
import { styled, toLine } from '../drawing/rows.ts';
import { isTerminal, wantsColour } from '../output.ts';

export interface Played {
  /** Counted from 1. */
  readonly number: bigint;
  readonly disk: number;
  readonly move: Move;
}

/** Each method gives whole lines. */
export interface Format {
  count(): string;
  /** What comes before the first move. */
  opening(): string;
  step(played: Played, after: Position): string;
  /** The answer to `--at`. Nothing has been played at 0. */
  moment(played: Played | undefined, after: Position): string;
}

export function textFormat({ puzzle, par }: Solver, boards: boolean): Format {
  const colour = wantsColour();
  const board = (position: Position): string => (boards ? boardText(puzzle, position, colour) : '');
  const names = puzzle.start.map((_, index) =>
    styled({ text: `disk ${index + 1}`, style: diskStyle(index + 1) }, colour),
  );
  const sentence = ({ disk, move: [from, to] }: Played): string =>
    `Move ${names[disk - 1]} from ${formatRod(from)} to ${formatRod(to)}\n`;
  return {
    count: () => `${par}\n`,
    opening: () => board(puzzle.start),
    step: (played, after) => sentence(played) + board(after),
    moment: (played, after) =>
      `${played ? sentence(played) : ''}Position after move ${played?.number ?? 0} of ${par}: ${formatPosition(after)}\n${board(after)}`,
  };
}

export function jsonFormat({ par, optimal }: Solver, boards: boolean): Format {
  const line = (value: object): string => `${JSON.stringify(value)}\n`;
  const fields = ({ number, disk, move: [from, to] }: Played): object => ({ move: String(number), disk, from, to });
  return {
    count: () => line({ moves: String(par), optimal }),
    opening: () => '',
    step: (played, position) => line(boards ? { ...fields(played), position } : fields(played)),
    moment: (played, position) => line({ ...(played ? fields(played) : { move: '0' }), position }),
  };
}

export function boardText(puzzle: Puzzle, position: Position, colour: boolean): string {
  const full = puzzle.rods * fullPitch(puzzle.disks);
  const columns = Math.min(full, (isTerminal(process.stdout) && process.stdout.columns) || full);
  const rows = drawBoard({ puzzle, position }, { columns, rows: Number.POSITIVE_INFINITY });
  return `${rows.map((spans) => toLine(spans, colour)).join('\n')}\n\n`;
}
