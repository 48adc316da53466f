import { formatRod } from '../../../shared/puzzle/notation.ts';
import type { Position, Puzzle } from '../../../shared/puzzle/puzzle.ts';
import { diskStyle, drawBareRod, drawDisk, drawWanted, reachOf } from './disk.ts';
import { DISKS_PER_ROW, drawDots } from './dots.ts';
import { centred, endOf, flowed, type Row, row, type Size, STYLES, shifted } from './rows.ts';

export interface Scene {
  readonly puzzle: Puzzle;
  readonly position: Position;
  /** For a board that is played on: it has room above for a lifted disk, and shows the rods' keys. */
  readonly hand?: { readonly liftedFrom: number | undefined };
}

/** The base, and the rods' names. */
const FOOT_ROWS = 2;
const NARROWEST_ROD = 5;

/** The least room in which every disk has a row, and a width, of its own. */
export function boardSize({ puzzle: { rods, disks, target }, hand }: Omit<Scene, 'position'>): Size {
  return {
    columns: rods * Math.max(8, disks + 4 + (disks % 2)),
    rows: disks + (hand ? 2 : 1) + FOOT_ROWS + (target ? 1 : 0),
  };
}

/** The columns for each rod when there is no lack of room. */
export function fullPitch(disks: number): number {
  return Math.max(12, disks <= 6 ? 4 * disks + 2 : 2 * disks + 4);
}

/** A shape's target is listed below it, since disks can stand in front of its outlines. */
export function drawBoard(scene: Scene, { columns, rows }: Size): Row[] {
  const { target } = scene.puzzle;
  const goal = target ? listTarget(target, columns) : [];
  return [...drawPosition(scene, { columns, rows: rows - goal.length }), ...goal];
}

/** `Goal A: 5 2  B: 3  C: 4 1` */
function listTarget(target: Position, columns: number): Row[] {
  const items = [0, 1, 2].flatMap((rod) => {
    const name = row([`${rod === 0 ? 'Goal' : ''} ${formatRod(rod)}:`, STYLES.good]);
    const sizes = listSizes(stackOn(rod, target));
    return [name, ...(sizes.length > 0 ? sizes : [row('none')])];
  });
  return flowed(items, columns, 1).map((spans) => centred(spans, columns));
}

/** Centred, in as much detail as fits: numbered disks, else a line of dots for each disk, else lists of sizes. */
function drawPosition(scene: Scene, { columns, rows }: Size): Row[] {
  const { puzzle, hand } = scene;
  const { rods, disks } = puzzle;
  const pitch = Math.min(Math.floor(columns / rods), fullPitch(disks));
  const stacks = Array.from({ length: rods }, (_, rod) => stackOn(rod, scene.position));
  const height = Math.min(disks + (hand ? 2 : 1), rows - FOOT_ROWS);
  const numbered = height >= disks + (hand ? 1 : 0);
  // Dots are too fine to play by.
  if (pitch < NARROWEST_ROD || !(numbered || (!hand && height * DISKS_PER_ROW >= disks))) {
    return listStacks(scene, stacks, columns);
  }

  // In half columns on each side of the rod, which leaves a column between neighbours.
  const widest = pitch - 2;
  const reach = reachOf(widest);
  const inset = pitch - (2 * reach + 1);
  const drawings = stacks.map((stack, rod) =>
    numbered ? drawRod(scene, rod, stack, height, widest) : drawDots(stack, disks, height, widest),
  );
  const across = (pieces: readonly Row[]): Row => pieces.flatMap((piece, rod) => shifted(piece, rod * pitch + inset));
  const base = stacks.map(() => `${'─'.repeat(reach + inset)}┴`.padEnd(pitch, '─')).join('');
  const margin = Math.floor((columns - rods * pitch) / 2);
  return [
    ...Array.from({ length: height }, (_, index) => across(drawings.map((drawing) => drawing[index] ?? []))),
    row([base, STYLES.soft]),
    across(stacks.map((_, rod) => centred(label(scene, rod, pitch - 1), 2 * reach + 1))),
  ].map((spans) => shifted(spans, margin));
}

/** The key of the tenth rod is 0. */
export function rodDigit(rod: number): string {
  return String((rod + 1) % 10);
}

/** Bottom first. */
function stackOn(rod: number, position: Position): number[] {
  return position.flatMap((place, index) => (place === rod ? [index + 1] : [])).reverse();
}

function drawRod(
  { puzzle, hand }: Scene,
  rod: number,
  stack: readonly number[],
  height: number,
  widest: number,
): Row[] {
  const lifted = hand?.liftedFrom === rod ? stack.at(-1) : undefined;
  const wanted = stackOn(rod, puzzle.target ?? []);
  return Array.from({ length: height }, (_, index) => {
    const resting = stack[height - 1 - index];
    const isAir = hand && index === 0;
    const disk = isAir ? lifted : resting === lifted ? undefined : resting;
    if (disk !== undefined) return drawDisk(disk, puzzle.disks, widest);
    if (isAir) return [];
    const outline = wanted[height - 1 - index];
    return outline === undefined ? drawBareRod(widest) : drawWanted(outline, puzzle.disks, widest);
  });
}

function label({ puzzle, hand }: Scene, rod: number, columns: number): Row {
  const name = hand ? `${formatRod(rod)}/${rodDigit(rod)}` : formatRod(rod);
  if (puzzle.target || rod !== puzzle.goal) return row([name, STYLES.strong]);
  const named = row([name, STYLES.strong], [' goal', STYLES.good]);
  return endOf(named) <= columns ? named : row([name, STYLES.strong], ['*', STYLES.good]);
}

/** `A  64-7 4 1`, bottom first. */
function listStacks(scene: Scene, stacks: readonly (readonly number[])[], columns: number): Row[] {
  return stacks.flatMap((stack, rod) => {
    const isLifted = scene.hand?.liftedFrom === rod;
    const name = label(scene, rod, columns);
    return flowed(
      [[...name, ...shifted(row(':'), endOf(name))], ...listSizes(stack), ...(isLifted ? [row('↑')] : [])],
      columns,
      1,
    );
  });
}

function listSizes(stack: readonly number[]): Row[] {
  const runs: number[][] = [];
  for (const disk of stack) {
    if (runs.at(-1)?.at(-1) === disk + 1) runs.at(-1)?.push(disk);
    else runs.push([disk]);
  }
  return runs.map((run) =>
    row([run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.join(' '), diskStyle(run.at(-1) ?? 1)]),
  );
}
