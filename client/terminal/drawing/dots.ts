// A Braille character is two dots wide and four high, so 64 disks stand in 16 rows.
import { diskStyle, drawBareRod, overhang, reachOf } from './disk.ts';
import { type Row, row, shifted } from './rows.ts';

export const DISKS_PER_ROW = 4;

const BRAILLE = 0x2800;
/** The bits of a character's left and right dots, bottom first. */
const DOTS = [
  [0x40, 0x80],
  [0x04, 0x20],
  [0x02, 0x10],
  [0x01, 0x08],
] as const;

/** One rod, top first. */
export function drawDots(stack: readonly number[], disks: number, height: number, widest: number): Row[] {
  const top = Math.ceil(disks / DISKS_PER_ROW);
  return Array.from({ length: height }, (_, level): Row => {
    const layer = stack.slice(level * DISKS_PER_ROW, (level + 1) * DISKS_PER_ROW);
    if (layer[0] === undefined) return level > top ? [] : drawBareRod(widest);
    const overhangs = layer.map((disk) => overhang(disk, disks, 1, widest));
    const side = reachOf(Math.max(...overhangs));
    const cells = Array.from({ length: 2 * side + 1 }, (_, index) => cell(overhangs, index - side));
    return shifted(row([cells.join(''), diskStyle(Math.ceil(layer[0] / DISKS_PER_ROW))]), reachOf(widest) - side);
  }).reverse();
}

/** The character that lies `offset` columns to the right of the rod. */
function cell(overhangs: readonly number[], offset: number): string {
  let bits = 0;
  DOTS.forEach(([left, right], line) => {
    const dots = overhangs[line];
    if (dots === undefined) return;
    const [inner, outer] = offset < 0 ? [right, left] : [left, right];
    if (dots >= 2 * Math.abs(offset) - 1) bits |= inner;
    if (dots >= 2 * Math.abs(offset)) bits |= outer;
  });
  return String.fromCharCode(BRAILLE + bits);
}
