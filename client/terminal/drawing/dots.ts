// A Braille character is two dots wide and four high, so 64 disks stand in 16 rows.
import { diskStyle, overhang } from './disk.ts';
import { type Row, row, STYLES, shifted } from './rows.ts';

export const DISKS_PER_ROW = 4;

const BRAILLE = 0x2800;
/** The bits of a character's left and right dots, bottom first. */
const DOTS = [
  [0x40, 0x80],
  [0x04, 0x20],
  [0x02, 0x10],
  [0x01, 0x08],
] as const;

/** One rod, top first, standing `reach` columns in. */
export function drawDots(stack: readonly number[], disks: number, height: number, reach: number): Row[] {
  const top = Math.ceil(disks / DISKS_PER_ROW);
  return Array.from({ length: height }, (_, level): Row => {
    const layer = stack.slice(level * DISKS_PER_ROW, (level + 1) * DISKS_PER_ROW);
    if (layer[0] === undefined) return level > top ? [] : shifted(row(['│', STYLES.soft]), reach);
    const overhangs = layer.map((disk) => overhang(disk, disks, 1, 2 * reach));
    const side = Math.ceil(Math.max(...overhangs) / 2);
    const cells = Array.from({ length: 2 * side + 1 }, (_, index) => cell(overhangs, index - side));
    return shifted(row([cells.join(''), diskStyle(Math.ceil(layer[0] / DISKS_PER_ROW))]), reach - side);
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
