// The podium as a picture for a chat. Always in the light colours, since it is for other people's screens.
import type { Standing } from '../../sdk/index.ts';
import { formatList } from '../language/format.ts';
import { hueOf, initialOf } from '../room/player.tsx';
import { formatPlace } from '../room/seat-wording.ts';
import { topThree } from './podium.tsx';
import { awardsIn, countPoints, describeWinners, playerOf } from './wording.ts';

export const PICTURE = { width: 1080, height: 1080 } as const;
const FLOOR = 760;
const STEP = { width: 290, gap: 14, heights: [280, 210, 150], colours: ['#f2c14e', '#d3d2cf', '#dfa677'] } as const;
const [INK, SOFT, ACCENT] = ['#2e2218', '#675744', '#b0401f'];

export function drawPodium(pen: CanvasRenderingContext2D, standings: readonly Standing[]): void {
  const { width, height } = PICTURE;
  const styles = getComputedStyle(document.documentElement);
  const [plain, display] = [styles.getPropertyValue('--text'), styles.getPropertyValue('--display')];
  const middle = width / 2;

  /** Centred, and smaller if it would be wider than `room`. */
  function write(text: string, x: number, y: number, size: number, room: number, colour = INK, family = plain): void {
    pen.font = `700 ${size}px ${family}`;
    pen.font = `700 ${size * Math.min(1, room / pen.measureText(text).width)}px ${family}`;
    pen.fillStyle = colour;
    pen.fillText(text, x, y);
  }

  /** Safari 15 has no `roundRect`, and a thick round stroke does as well. */
  function block(x: number, top: number, across: number, down: number, colour: string): void {
    pen.fillStyle = colour;
    pen.strokeStyle = colour;
    const box = [x - across / 2 + 16, top + 16, across - 32, down - 32] as const;
    pen.fillRect(...box);
    pen.strokeRect(...box);
  }

  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round', lineWidth: 32 });
  pen.fillStyle = '#f6efe3';
  pen.fillRect(0, 0, width, height);
  write('Hanoi Live', middle, 70, 42, width, ACCENT, display);
  write(describeWinners(standings), middle, 160, 72, width - 100, INK, display);

  const top = topThree(standings);
  for (const [index, standing] of top.entries()) {
    const column = ([0, -1, 1][index] ?? 0) + (top.length === 2 ? 0.5 : 0);
    const x = middle + column * (STEP.width + STEP.gap);
    const stepHeight = STEP.heights[standing.rank - 1] ?? 0;
    const y = FLOOR - stepHeight;
    const player = playerOf(standing);
    block(x, y, STEP.width, stepHeight + 20, STEP.colours[standing.rank - 1] ?? '');
    write(formatPlace(standing.rank), x, y + stepHeight / 2 - 22, 64, STEP.width, INK, display);
    write(countPoints(standing.points), x, y + stepHeight / 2 + 36, 34, STEP.width - 20);
    write(player.name, x, y - 36, 42, STEP.width - 10);
    pen.fillStyle = `hsl(${hueOf(player) - 30} 65% 74%)`;
    pen.beginPath();
    pen.arc(x, y - 130, 56, 0, 2 * Math.PI);
    pen.fill();
    write(initialOf(player) ?? '', x, y - 127, 56, 100);
  }
  block(middle, FLOOR, width - 110, 44, '#cf9c5f');

  for (const [index, { title, names }] of awardsIn(standings).entries()) {
    const holders = formatList(names.map((name) => `\u2068${name}\u2069`));
    write(`${title}: ${holders}`, middle, FLOOR + 100 + index * 54, 36, width - 100, SOFT);
  }
}
