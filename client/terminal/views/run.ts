import type { RunState } from '../../sdk/index.ts';
import { drawBoard } from '../drawing/board.ts';
import { type Row, row, type Size, STYLES } from '../drawing/rows.ts';
import { progressBar } from '../drawing/words.ts';
import type { View } from './view.ts';
import { describeMoment } from './wording.ts';

export function drawRun({ room }: View, run: RunState, { columns, rows }: Size): Row[] {
  const now = room.runNow();
  if (!now) return [];
  const board = drawBoard({ puzzle: run.puzzle, position: now.position }, { columns, rows: rows - 2 });
  const share = run.length === '0' ? 1 : Number(now.move) / Number(run.length);
  return [...board, row([progressBar(share, Math.max(0, columns)), STYLES.good]), row(describeMoment(run, now))];
}
