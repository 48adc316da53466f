// Widths are in half columns, on each side of the rod.
import { type Row, row, STYLES, type Style, shifted } from './rows.ts';

// The terminal's own red, yellow, green, cyan, blue and magenta, which suit its background.
const COLOURS = [31, 33, 32, 36, 34, 35];

export function diskStyle(disk: number): Style {
  return String(COLOURS[(disk - 1) % COLOURS.length]);
}

/** The whole columns that this many halves touch. */
export function reachOf(halves: number): number {
  return Math.ceil(halves / 2);
}

/** How far a disk sticks out: `widest` for the largest, and never less than `least`. */
export function overhang(disk: number, disks: number, least: number, widest: number): number {
  const smallest = Math.max(least, Math.floor(widest / disks));
  return smallest + Math.round(((disk - 1) * (widest - smallest)) / Math.max(1, disks - 1));
}

export function drawBareRod(widest: number): Row {
  return shifted(row(['│', STYLES.soft]), reachOf(widest));
}

/** `░░░3░░░`: where a disk belongs in a shape. */
export function drawWanted(disk: number, disks: number, widest: number): Row {
  const reach = reachOf(overhang(disk, disks, 2, widest));
  const drawing = String(disk).padStart(reach + 1, '░') + '░'.repeat(reach);
  return shifted(row([drawing, STYLES.soft]), reachOf(widest) - reach);
}

/** `▐██3██▌` */
export function drawDisk(disk: number, disks: number, widest: number): Row {
  const halves = overhang(disk, disks, 2, widest);
  const [whole, half] = [Math.floor(halves / 2), halves % 2];
  const number = String(disk);
  const style = diskStyle(disk);
  const drawing = row(
    ['▐'.repeat(half) + '█'.repeat(whole + 1 - number.length), style],
    [number, `1;7;${style}`],
    ['█'.repeat(whole) + '▌'.repeat(half), style],
  );
  return shifted(drawing, reachOf(widest) - reachOf(halves));
}
