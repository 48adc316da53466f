import { type Row, row, type Style, shifted } from './rows.ts';

// The terminal's own red, yellow, green, cyan, blue and magenta, which suit its background.
const COLOURS = [31, 33, 32, 36, 34, 35];

export function diskStyle(disk: number): Style {
  return String(COLOURS[(disk - 1) % COLOURS.length]);
}

/** How far a disk sticks out on each side of its rod, from `least` for the smallest to `most` for the largest. */
export function overhang(disk: number, disks: number, least: number, most: number): number {
  return disks === 1 ? most : least + Math.round(((disk - 1) * (most - least)) / (disks - 1));
}

/** `▐██3██▌`, around a rod that stands `reach` columns in. Half blocks double the number of widths. */
export function drawDisk(disk: number, disks: number, reach: number): Row {
  const halves = overhang(disk, disks, 2, 2 * reach);
  const [whole, half] = [Math.floor(halves / 2), halves % 2];
  const number = String(disk);
  const style = diskStyle(disk);
  const drawing = row(
    ['▐'.repeat(half) + '█'.repeat(whole + 1 - number.length), style],
    [number, `1;7;${style}`],
    ['█'.repeat(whole) + '▌'.repeat(half), style],
  );
  return shifted(drawing, reach - whole - half);
}
